import type { z } from "zod";
import { defineEvent, on } from "../events";
import type { JsonObject } from "../json";
import { parseInput } from "../parse-input";
import type { Transaction } from "../transaction";
import type { GameEvent, Listener } from "../transaction";

/** The kind that every ruleset has: the foes arrive, and nothing else begins. */
export const ARRIVAL = "arrival";

interface Asking {
  setup: JsonObject;
  /** The foes that have just been added, in the saved order. Null while it is only being saved. */
  foeIds: string[] | null;
}

export function encounterEvent(kind: string): GameEvent<Asking> {
  return defineEvent(`encounter:${kind}`);
}

/** What a ruleset begins when a saved encounter starts. List it among a topic's `listeners`. */
export function defineEncounterKind<Setup>(definition: {
  kind: string;
  setup: z.ZodType<Setup>;
  start(tx: Transaction, foeIds: string[], setup: Setup): void;
}): Listener<Asking> {
  return on(encounterEvent(definition.kind), (tx, { setup, foeIds }) => {
    const parsed = parseInput(definition.setup, setup);
    if (foeIds) definition.start(tx, foeIds, parsed);
  });
}
