import { z } from "zod";
import { canSee, characters, identityChanged } from "@/rules/core/characters/character";
import { defineEvent } from "@/rules/core/events";
import { defineSingleton, type ViewContext } from "@/rules/core/records/kind";
import { idSchema, whole } from "@/rules/core/schemas";
import type { Transaction } from "@/rules/core/transaction";
import { controls } from "@/rules/core/viewer";

export const MOST_FIGHTERS = 100;

/** One fighter's actions in the current round. */
const tallySchema = z.object({
  /** Null until their first action. It counts those carried over. */
  declared: z.number().nullable(),
  /** A round starts with last round's unplanned defences already here. */
  spent: z.number(),
  /** Defences made after the declared actions ran out. */
  unplanned: z.number(),
  /** The round went on a sprint or a prayer. */
  whole: z.boolean(),
  moved: z.number(),
});
export type Tally = z.infer<typeof tallySchema>;

const fighterSchema = z.object({
  initiative: z.number(),
  /** Sorts before initiative, lowest first. */
  tier: z.number(),
  role: z.enum(["driver", "passenger"]).nullable(),
  /** Agility and Luck as they were on joining. */
  tieBreaks: z.array(z.number()),
  /** As many dice as it took to part them from their equals. */
  rollOff: z.array(whole(1, 6)),
  ambush: z.boolean(),
  /** Their turn in this round is over. */
  done: z.boolean(),
  /** They gave up this round's action; `early` is the reward, a round later. */
  waits: z.boolean(),
  early: z.boolean(),
  tally: tallySchema,
});
export type Fighter = z.infer<typeof fighterSchema>;

const fightSchema = z.object({
  /** Tells one fight from the next. */
  id: idSchema.optional(),
  /** 0 while there is no fight. */
  round: z.number(),
  turnId: idSchema.nullable(),
  /** Null between turns, and in a round when nobody can act. */
  acting: idSchema.nullable(),
  /** By initiative, or as the GM arranged it. */
  order: z.array(idSchema).max(MOST_FIGHTERS),
  fighters: z.record(idSchema, fighterSchema),
});
export type Fight = z.infer<typeof fightSchema>;

export interface FighterView extends Pick<Fighter, "role" | "done" | "waits" | "early"> {
  id: string;
  /** Null for another's NPC, unless it was rolled in the open. */
  initiative: number | null;
  /** Null for a character that the viewer does not play. */
  tally: Tally | null;
  ambush: boolean;
}

export interface FightView extends Pick<Fight, "id" | "round" | "turnId" | "acting"> {
  /** Who is acting or, while that is nobody whom the viewer knows of, who comes next. */
  marker: string | null;
  /** In this round's order. */
  fighters: FighterView[];
}

/** This round's order: those who waited, then the rest. */
export function lineUp({ order, fighters }: Fight): (Fighter & { id: string })[] {
  const all = order.flatMap((id) => (fighters[id] ? { ...fighters[id], id } : []));
  return all.sort((a, b) => Number(b.early) - Number(a.early));
}

function fightView(state: Fight, { viewer, reader }: ViewContext): FightView | null {
  if (state.round === 0) return null;
  const fighters = lineUp(state).flatMap((fighter): FighterView[] => {
    const character = reader.find(characters, fighter.id);
    if (!character || !canSee(viewer, character)) return [];
    const { id, role, done, waits, early } = fighter;
    const own = controls(viewer, character);
    const initiative = own || !character.npc || role ? fighter.initiative : null;
    const tally = own ? fighter.tally : null;
    return [{ id, role, done, waits, early, initiative, tally, ambush: own && fighter.ambush }];
  });
  const acting = fighters.find(({ id }) => id === state.acting)?.id ?? null;
  const coming = fighters.find(({ done }) => !done) ?? fighters[0];
  return {
    id: state.id,
    round: state.round,
    turnId: acting !== null || viewer.role === "gm" ? state.turnId : null,
    acting,
    marker: acting ?? coming?.id ?? null,
    fighters,
  };
}

export const NO_FIGHT: Fight = { round: 0, turnId: null, acting: null, order: [], fighters: {} };

export const fight = defineSingleton({
  kind: "fight",
  perScene: true,
  schema: fightSchema,
  initial: NO_FIGHT,
  view: fightView,
  watches: identityChanged,
});
export type FightRecord = typeof fight;

export function changeFighter(tx: Transaction, id: string, edit: (draft: Fighter) => void): void {
  tx.change(fight, ({ fighters }) => {
    const fighter = fighters[id];
    if (fighter) edit(fighter);
  });
}

// Each is sent after the record is written. A listener may end the turn or the fight. The round
// does not wait for a prompt that a listener raises: name in its `blocks` those who must.
export const roundStarted = defineEvent<{ round: number }>("round-started");
export const turnStarted = defineEvent<{ characterId: string }>("turn-started");
/** Also sent for a turn that was passed over, as its fighter could do nothing. */
export const turnEnded = defineEvent<{ characterId: string }>("turn-ended");
export const roundEnded = defineEvent<{ round: number }>("round-ended");
/** Sent just before the fight is cleared away, for what cannot outlast it. */
export const fightEnding = defineEvent<{ round: number }>("fight-ending");
export const fightEnded = defineEvent<{ round: number }>("fight-ended");
