import { z } from "zod";
import { characters } from "../characters/character";
import { isObject } from "../json";
import { defineCollection } from "../records/kind";
import type { Reader } from "../records/reader";
import type { RecordChange } from "../records/store";
import { idSchema, localizedSchema } from "../schemas";
import { controls, type Viewer } from "../viewer";
import { sourceIds } from "./ids";

export const sortSchema = z.enum(["clue", "person", "place", "paper", "find"]);
export type Sort = z.infer<typeof sortSchema>;

/** A person's own words, or a rule table's in both languages. */
export const wordsSchema = z.union([z.string(), localizedSchema]);
const someoneSchema = z.object({ id: z.string(), name: z.string() });

const knowledgeSchema = z.object({
  id: z.string(),
  /** Null for what the whole table knows, those who join later too. */
  characterId: idSchema.nullable(),
  sort: sortSchema,
  thingId: idSchema,
  /** The thing as it was learnt. Null for a clue or a paper, whose own record has the words. */
  about: z.object({ title: wordsSchema, text: wordsSchema }).nullable(),
  at: z.number(),
  seq: z.number(),
  /** The name that the scene had. */
  where: z.string(),
  /** Null at first hand. `by` is null for a teller who was hidden, and `with` heard it too. */
  heard: z.object({ by: someoneSchema.nullable(), with: z.array(someoneSchema) }).nullable(),
  /** The names of those whom this character has told, by id. */
  told: z.record(z.string(), z.string()),
  /** Kept from the player while the thing itself is hidden. */
  withheld: z.boolean(),
});
export type Knowledge = z.infer<typeof knowledgeSchema>;
export type KnowledgeView = Omit<Knowledge, "withheld">;
export type Thing = Pick<Knowledge, "sort" | "thingId" | "about">;

function seatIn(record: RecordChange["before"]): unknown {
  return isObject(record?.data) ? record.data.seatId : null;
}

/** For `watches`: what a character knows goes with it to another seat. */
export function playerChanged({ kind, before, after }: RecordChange): boolean {
  return kind === characters.kind && seatIn(before) !== seatIn(after);
}

function isShownTo(reader: Reader, viewer: Viewer, { characterId, withheld }: Knowledge): boolean {
  if (viewer.role === "gm") return true;
  if (withheld) return false;
  if (characterId === null) return true;
  const character = reader.find(characters, characterId);
  return character !== undefined && controls(viewer, character);
}

/** That one character knows one thing: since when, from whom, and whom they have told. */
export const knowledge = defineCollection({
  kind: "knowledge",
  schema: knowledgeSchema,
  view(known: Knowledge, { viewer, reader }): KnowledgeView | null {
    if (!isShownTo(reader, viewer, known)) return null;
    const { id, characterId, sort, thingId, about, at, seq, where, heard, told } = known;
    return { id, characterId, sort, thingId, about, at, seq, where, heard, told };
  },
  watches: playerChanged,
});
export type Knowledges = typeof knowledge;

export function knowledgeOf(
  reader: Reader,
  characterId: string | null,
  thingId: string,
): Knowledge | undefined {
  return sourceIds(characterId, thingId).flatMap((id) => reader.find(knowledge, id) ?? [])[0];
}

/** Whether one of a player's characters knows a thing, wherever they are. */
export function isKnownTo(
  reader: Reader,
  viewer: Viewer,
  thingId: string,
  how: (known: Knowledge) => boolean = () => true,
): boolean {
  return reader.everywhere.all(characters).some((each) => {
    const known = controls(viewer, each) && knowledgeOf(reader, each.id, thingId);
    return known && how(known);
  });
}

/** For `watches`, on a kind whose records are shown to those who know them. */
export function knowersChanged(change: RecordChange): boolean | string[] {
  if (change.kind !== knowledge.kind) return playerChanged(change);
  const data = (change.after ?? change.before)?.data;
  return isObject(data) ? [String(data.thingId)] : [];
}
