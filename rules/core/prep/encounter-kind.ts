import type { z } from "zod";
import { defineEvent, on } from "../events";
import type { JsonObject } from "../json";
import { parseInput } from "../parse-input";
import type { Transaction } from "../transaction";
import type { GameEvent, Listener } from "../transaction";

/** The kind that every ruleset has: the foes arrive, and nothing else begins. */
export const ARRIVAL = "arrival";

/** Who stands on each side, the dead included. The neutral stand on neither. */
export interface Sides {
  /** Those who have just arrived, in the saved order. */
  foeIds: string[];
  friendIds: string[];
  /** The player characters and their friends, new and old. */
  partyIds: string[];
}

interface Asking {
  setup: JsonObject;
  /** Null while it is only being saved. */
  sides: Sides | null;
}

export function encounterEvent(kind: string): GameEvent<Asking> {
  return defineEvent(`encounter:${kind}`);
}

/** What a ruleset begins when a saved encounter starts. List it among a topic's `listeners`. */
export function defineEncounterKind<Setup>(definition: {
  kind: string;
  setup: z.ZodType<Setup>;
  start(tx: Transaction, sides: Sides, setup: Setup): void;
}): Listener<Asking> {
  return on(encounterEvent(definition.kind), (tx, { setup, sides }) => {
    const parsed = parseInput(definition.setup, setup);
    if (sides) definition.start(tx, sides, parsed);
  });
}
