import type { Dice } from "@/rules/dice/dice";
import { runCommand } from "./command";
import { EntriesNeeded, type LoadedEntries } from "./entries/journal";
import type { Entry, EntryChange } from "./entries/kind";
import { copyJson, isObject, sameJson } from "./json";
import { settleMeetings } from "./knowledge/meeting";
import { settleSight } from "./map/fog/settle";
import type { RecordChange } from "./records/store";
import { refuse } from "./refusal";
import { actingScene } from "./scenes/acting-scene";
import { settleScenes } from "./scenes/settle";
import { leaveOutSpectators } from "./seats/spectators";
import { type Circumstances, Transaction } from "./transaction";
import { nameNextUndo } from "./undo/history";
import { recordAction, withinAction } from "./undo/record-action";
import type { Versioned } from "./versions";
import { settleWaits } from "./waits/settle";

/** What one command did. */
export interface Decision {
  changes: RecordChange[];
  entries: EntryChange[];
}

function validated<Stored extends { kind: string; data: unknown }>(
  kinds: ReadonlyMap<string, Versioned>,
  stored: Stored,
): Stored {
  const kind = kinds.get(stored.kind);
  if (!kind) throw new Error(`No topic lists the kind "${stored.kind}"`);
  const parsed = kind.schema.safeParse(stored.data);
  if (!parsed.success) {
    const field = [stored.kind, ...(parsed.error.issues[0]?.path ?? [])].join(".");
    refuse("out-of-bounds", { field });
  }
  return { ...stored, data: copyJson(parsed.data) };
}

/** Returns what a command does, or throws its `Refusal`. `entries` are those already in memory. */
export function decide(
  circumstances: Circumstances,
  command: unknown,
  entries: LoadedEntries,
): Decision {
  const tx = new Transaction(circumstances, entries);
  tx.inScene(actingScene(tx, command, circumstances.sceneId), () => runCommand(tx, command));
  recordAction(tx);
  settleScenes(tx);
  leaveOutSpectators(tx);
  settleSight(tx);
  // Undo has put back who had met whom.
  if (!(isObject(command) && command.type === "action.undo"))
    withinAction(tx, () => settleMeetings(tx));
  nameNextUndo(tx);
  settleWaits(tx);
  const { records, entries: entryKinds } = tx.ruleset;
  return {
    changes: tx.records
      .changes()
      .map((change) => ({ ...change, after: change.after && validated(records, change.after) }))
      .filter(({ before, after }) => !sameJson(before?.data, after?.data)),
    entries: tx.journal
      .changes()
      .map(({ before, after }) => ({ before, after: validated(entryKinds, after) })),
  };
}

/** Each call of the result gives dice that start with the faces already rolled. */
function replayable(dice: Dice): () => Dice {
  const faces: number[] = [];
  return () => {
    let next = 0;
    return { roll: (sides) => (faces[next++] ??= dice.roll(sides)) };
  };
}

/**
 * As `decide`, for a log that is not in memory. Few commands read entries, so one that does is
 * stopped, given them, and run again with the same dice.
 */
export async function decideLoading(
  circumstances: Circumstances,
  command: unknown,
  load: (ids: string[]) => Promise<Entry[]>,
): Promise<Decision> {
  const entries = new Map<string, Entry | null>();
  const dice = replayable(circumstances.dice);
  for (;;) {
    try {
      return decide({ ...circumstances, dice: dice() }, command, entries);
    } catch (error) {
      if (!(error instanceof EntriesNeeded)) throw error;
      for (const id of error.ids) entries.set(id, null);
      for (const entry of await load(error.ids)) entries.set(entry.id, entry);
    }
  }
}
