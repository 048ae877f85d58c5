import type { Db } from "@/db/database";
import { pruneBodies, selectPrunable } from "@/db/queries/old-commits";

/** A body serves only those who catch up: a waking phone, another process, an export under way. */
const KEPT = { commits: 1000, ms: 24 * 60 * 60_000 };
const AT_ONCE = 500;

/** Empties old commits. Each keeps its number and its key, so a late retry is still not doubled. */
export class CommitPruner {
  /** How far this process has been through each campaign. */
  private readonly reached = new Map<string, number>();
  private stopped = false;

  constructor(private readonly db: Db) {}

  async prune(now = Date.now()): Promise<void> {
    const before = new Date(now - KEPT.ms);
    for (const { id, seq } of await selectPrunable(this.db, KEPT.commits)) {
      while (!this.stopped) {
        const after = this.reached.get(id) ?? 0;
        const range = { after, upTo: seq - KEPT.commits, before, limit: AT_ONCE };
        const last = await pruneBodies(this.db, id, range);
        if (last === null) break;
        this.reached.set(id, last);
      }
    }
  }

  stop(): void {
    this.stopped = true;
  }
}
