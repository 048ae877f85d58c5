import { z } from "zod";
import { byArrival } from "@/rules/core/characters/cast";
import { canSee, canWatch } from "@/rules/core/characters/character";
import { isAble } from "@/rules/core/characters/player";
import { defineCollection, type ViewContext } from "@/rules/core/records/kind";
import type { Reader } from "@/rules/core/records/reader";
import { refuse } from "@/rules/core/refusal";
import { inSceneShape, namedScene } from "@/rules/core/scenes/scene";
import { idSchema } from "@/rules/core/schemas";
import { controls } from "@/rules/core/viewer";
import { canAct } from "../characters/severity";
import { characters, type Figure } from "../characters/sheet";
import { SIDES } from "./sides";

export const sideSchema = z.enum(SIDES);

/** Those who act together, in any order: a whole side, or one character. */
const groupSchema = z.object({
  id: idSchema,
  side: sideSchema,
  /** Null for the surprised, who do not roll. */
  initiative: z.number().nullable(),
});
export type Group = z.infer<typeof groupSchema>;

const fighterSchema = z.object({
  groupId: idSchema,
  /** New each round. */
  turnId: idSchema,
  /** The two tokens; true while unspent. */
  attack: z.boolean(),
  action: z.boolean(),
  done: z.boolean(),
});
export type Fighter = z.infer<typeof fighterSchema>;

const fightSchema = z.object({
  id: idSchema,
  ...inSceneShape,
  name: z.string(),
  round: z.number(),
  bySide: z.boolean(),
  order: z.array(groupSchema),
  /** The group whose turn it is. */
  turn: idSchema,
  fighters: z.record(z.string(), fighterSchema),
  /** The party as mindless creatures rank it, the likeliest prey first. */
  prey: z.array(z.object({ id: idSchema, total: z.number() })),
});
export type Fight = z.infer<typeof fightSchema>;

export interface FighterView extends Fighter, Pick<Group, "side"> {
  id: string;
  acting: boolean;
}

export interface FightView extends Pick<Fight, "id" | "name" | "round" | "bySide"> {
  groups: (Group & { current: boolean })[];
  fighters: FighterView[];
  preyId: string | null;
}

export function isActing(reader: Reader, fight: Fight, characterId: string): boolean {
  const fighter = fight.fighters[characterId];
  return fighter?.groupId === fight.turn && !fighter.done && isAble(reader, characterId);
}

export function membersOf(fight: Fight, side: Group["side"]): string[] {
  const groups = new Set(fight.order.filter((group) => group.side === side).map(({ id }) => id));
  return Object.entries(fight.fighters).flatMap(([id, { groupId }]) =>
    groups.has(groupId) ? id : [],
  );
}

/** All who are in the fog look alike, whether they act, have acted or have fallen. */
const UNWATCHED = { attack: true, action: true, done: false, acting: false };

function fightView(fight: Fight, { viewer, reader }: ViewContext): FightView {
  const seen = (id: string): boolean => {
    const character = reader.find(characters, id);
    return character !== undefined && canSee(viewer, character);
  };
  const fighters = fight.order.flatMap(({ id: group, side }) =>
    Object.entries(fight.fighters)
      .filter(([id, { groupId }]) => groupId === group && seen(id))
      .sort(([a], [b]) => byArrival(reader.get(characters, a), reader.get(characters, b)))
      .map(([id, fighter]) =>
        canWatch(viewer, reader.get(characters, id))
          ? { ...fighter, id, side, acting: isActing(reader, fight, id) }
          : { ...fighter, ...UNWATCHED, id, side },
      ),
  );
  // The mark must not tell that someone has fallen in the fog.
  const asSeen = (id: string): Figure["sheet"] => {
    const character = reader.get(characters, id);
    return controls(viewer, character) ? character.sheet : (character.lastSeen ?? character.sheet);
  };
  const hunted = fighters.some(
    ({ id, side }) => side === "foes" && canAct(asSeen(id)) && asSeen(id).mindless,
  );
  const prey = fight.prey.find(
    ({ id }) => fight.fighters[id] && reader.find(characters, id) && canAct(asSeen(id)),
  );
  const { id, name, round, bySide } = fight;
  return {
    id,
    name,
    round,
    bySide,
    fighters,
    groups: fight.order
      .filter((group) => bySide || fighters.some(({ groupId }) => groupId === group.id))
      .map((group) => ({ ...group, current: group.id === fight.turn })),
    preyId: hunted && prey && seen(prey.id) ? prey.id : null,
  };
}

/** A scene has at most one. */
export const fights = defineCollection({
  kind: "fight",
  schema: fightSchema,
  sceneOf: namedScene,
  view: fightView,
  watches: ({ kind }) => kind === "character",
});
export type Fights = typeof fights;

export function currentFight(reader: Reader): Fight | undefined {
  return reader.all(fights)[0];
}

export function runningFight(reader: Reader): Fight {
  return currentFight(reader) ?? refuse("no-fight", {}, "conflict");
}
