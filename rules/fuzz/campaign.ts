import { decide, type Decision } from "@/rules/core/decide";
import type { Entry } from "@/rules/core/entries/kind";
import { projectEntry } from "@/rules/core/projection/entries";
import { projectRecords } from "@/rules/core/projection/records";
import type { Snapshot } from "@/rules/core/protocol";
import { newRecords } from "@/rules/core/records/load";
import { Reader } from "@/rules/core/records/reader";
import type { RecordStore } from "@/rules/core/records/store";
import type { Ruleset } from "@/rules/core/ruleset";
import type { Viewer } from "@/rules/core/viewer";
import type { Chance } from "./chance";

/** A rule that changes what it only read then throws, instead of corrupting the state unseen. */
function freeze(value: unknown): void {
  if (typeof value !== "object" || value === null || Object.isFrozen(value)) return;
  Object.values(Object.freeze(value)).forEach(freeze);
}

/** A campaign with no server: its whole log is in memory. */
export class MemoryCampaign {
  readonly store: RecordStore;
  readonly reader: Reader;
  readonly entries = new Map<string, Entry>();
  readonly commits: Decision[] = [];
  seq = 0;

  constructor(
    readonly ruleset: Ruleset,
    private readonly chance: Chance,
  ) {
    this.store = newRecords(ruleset);
    this.reader = new Reader(ruleset, this.store);
    freeze(this.store.everything());
  }

  decide(sender: Viewer, command: unknown, sceneId?: string): Decision {
    const { ruleset, store: records, chance: dice } = this;
    const seq = this.seq + 1;
    const log = { has: () => true, get: (id: string) => this.entries.get(id) ?? null };
    const now = 1_700_000_000_000 + seq * 1000;
    return decide(
      { ruleset, records, seq, sender, sceneId, now, dice, newId: () => dice.id() },
      command,
      log,
    );
  }

  apply(decision: Decision): void {
    freeze(decision);
    this.seq++;
    this.commits.push(decision);
    this.store.apply(decision.changes);
    for (const { after } of decision.entries) this.entries.set(after.id, after);
  }

  snapshot(viewer: Viewer): Snapshot {
    const entries = [...this.entries.values()].flatMap(
      (entry) => projectEntry(this.reader, viewer, entry) ?? [],
    );
    return { seq: this.seq, records: projectRecords(this.reader, viewer), entries };
  }
}
