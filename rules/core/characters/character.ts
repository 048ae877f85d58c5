import { z } from "zod";
import { FIRST_SCENE } from "../protocol";
import { type Collection, defineCollection, type ViewContext } from "../records/kind";
import type { Reader } from "../records/reader";
import type { RecordChange } from "../records/store";
import { isObject } from "../json";
import { idSchema, lineSchema, nameSchema } from "../schemas";
import type { Versioned } from "../versions";
import { controls, type Viewer } from "../viewer";
import { stanceOf, STANCES } from "./stance";

export const stanceSchema = z.enum(STANCES);

const identitySchema = z.object({
  id: idSchema,
  name: nameSchema,
  colour: z.number().int().min(0),
  /** The seat that plays it. A seat that has since been removed stays here. */
  seatId: idSchema.nullable(),
  npc: z.boolean(),
  /** How an NPC stands towards the party. Read it with `stanceOf`. */
  stance: stanceSchema.default("hostile"),
  hidden: z.boolean(),
  /** For an NPC under fog. One who is "unseen" is hidden only until the party catches sight of them. */
  sighting: z.enum(["unseen", "seen"]).optional(),
  /** A made sheet is submitted, and perhaps returned, before it is active. */
  status: z.enum(["submitted", "returned", "active", "library"]),
  /** Where it is, while it is active. */
  sceneId: idSchema.nullable().default(FIRST_SCENE),
  /** In the library since a scene was closed, to come back as it left. */
  offstage: z.boolean().default(false),
  /** Why the GM returned it. */
  remark: lineSchema,
  portrait: idSchema.nullable(),
  /** The ready-made character that it started as. */
  template: idSchema.nullable(),
  /** The NPC in the library that it is a copy of, and whose note goes with it. */
  libraryId: idSchema.nullable().default(null),
  /** The saved encounter that brought it in, until the GM puts that away. */
  encounterId: idSchema.nullable().default(null),
  /** When it was made, for a steady order. */
  added: z.number(),
});
export type Identity = z.infer<typeof identitySchema>;

/** The core owns who a character is; the sheet is the ruleset's. */
export interface Character<Sheet = unknown> extends Identity {
  sheet: Sheet;
  /** While a known NPC is in the fog: the sheet as it was when the party lost sight of them. */
  lastSeen?: Sheet | undefined;
  /** The commit at which `lastSeen` was taken. */
  lastSeenAt?: number | undefined;
}

export interface CharacterView<Sheet = unknown, Outward = unknown> extends Identity {
  /** For the character's own player and the GMs; null for others. */
  sheet: Sheet | null;
  /** What anyone at the table can see, such as wounds. */
  outward: Outward;
  /** They are in the fog, so `outward` is as they were last seen, and nothing can be done to them. */
  lost?: true;
}

export type CharacterKind<Sheet = unknown, Outward = unknown> = Collection<
  "character",
  Character<Sheet>,
  CharacterView<Sheet, Outward>
>;
export type Characters = CharacterKind;

export function canSee(viewer: Viewer, character: Identity): boolean {
  return controls(viewer, character) || (character.status === "active" && !character.hidden);
}

/** The viewer knows of them, and sees what they do and what befalls them. */
export function canWatch(viewer: Viewer, character: Character): boolean {
  return controls(viewer, character) || (canSee(viewer, character) && !character.lastSeen);
}

export function sceneOfCharacter({ status, sceneId }: Identity): string | null {
  return status === "active" ? (sceneId ?? FIRST_SCENE) : null;
}

/** Somebody's character in another scene: who they are, and nothing of how they fare. */
export type AbsentCharacter = Pick<
  CharacterView,
  "id" | "name" | "colour" | "seatId" | "portrait" | "npc" | "status" | "added" | "template"
> & { sheet: null; outward: null };

function fromAfar(character: Identity, { viewer }: ViewContext): AbsentCharacter | null {
  if (character.npc || character.seatId === null || !canSee(viewer, character)) return null;
  const { id, name, colour, seatId, portrait, npc, status, added, template } = character;
  return {
    id,
    name,
    colour,
    seatId,
    portrait,
    npc,
    status,
    added,
    template,
    sheet: null,
    outward: null,
  };
}

export function defineCharacters<Sheet, Outward>(definition: {
  sheet: z.ZodType<Sheet>;
  outward: (character: Character<Sheet>) => Outward;
  /** The sheet as its player sees it, if it holds something for the GMs alone. */
  inward?: (sheet: Sheet) => Sheet;
  upgrades?: Versioned["upgrades"];
}): CharacterKind<Sheet, Outward> {
  return defineCollection({
    kind: "character",
    schema: identitySchema.extend({
      sheet: definition.sheet,
      // An upgrade need not carry it over: one that no longer fits is taken anew.
      lastSeen: definition.sheet.optional().catch(undefined),
      lastSeenAt: z.number().optional(),
    }),
    upgrades: definition.upgrades,
    sceneOf: sceneOfCharacter,
    fromAfar,
    view(character: Character<Sheet>, { viewer }): CharacterView<Sheet, Outward> | null {
      if (!canSee(viewer, character)) return null;
      const { id, name, colour, seatId, npc, hidden, status, portrait, added, lastSeen } =
        character;
      const own = controls(viewer, character);
      const inward = own && viewer.role !== "gm" ? definition.inward : undefined;
      return {
        id,
        name,
        colour,
        seatId,
        npc,
        stance: stanceOf(character),
        hidden,
        ...(viewer.role === "gm" && character.sighting && { sighting: character.sighting }),
        status,
        portrait,
        added,
        sceneId: sceneOfCharacter(character),
        offstage: character.offstage,
        remark: own ? character.remark : "",
        // A foe's template would say what it really is.
        template: own || !npc ? character.template : null,
        libraryId: viewer.role === "gm" ? character.libraryId : null,
        encounterId: viewer.role === "gm" ? character.encounterId : null,
        sheet: own ? (inward?.(character.sheet) ?? character.sheet) : null,
        ...(lastSeen && !own && { lost: true as const }),
        outward: definition.outward(
          lastSeen && !own ? { ...character, sheet: lastSeen } : character,
        ),
      };
    },
  });
}

/** The core's handle on any ruleset's characters. The ruleset's own kind does the validating. */
export const characters: Characters = defineCharacters({ sheet: z.unknown(), outward: () => null });

/** For `sceneOf`, on a kind whose records go wherever a character does. */
export function whereIs(reader: Reader, characterId: string): string | null {
  const character = reader.everywhere.find(characters, characterId);
  return character ? sceneOfCharacter(character) : null;
}

const WATCHED = [
  "name",
  "seatId",
  "hidden",
  "status",
  "sceneId",
  "stance",
] satisfies (keyof Identity)[];

/** For `watches`: a character came or went, or its side, or who may see or control it, changed. */
export function identityChanged({ kind, before, after }: RecordChange): boolean {
  if (kind !== "character") return false;
  const [was, is] = [before?.data, after?.data];
  if (!isObject(was) || !isObject(is)) return true;
  return !was.lastSeen !== !is.lastSeen || WATCHED.some((field) => was[field] !== is[field]);
}

/** For `watches`, on a kind whose records are stored under their character's id. */
export function ownerChanged(change: RecordChange): string[] {
  return identityChanged(change) ? [change.id] : [];
}
