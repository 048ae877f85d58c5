import { LRUCache } from "lru-cache";
import type { Database } from "@/db/database";
import { confirmKey, selectCommitsAfter } from "@/db/queries/commits";
import type { Decision } from "@/rules/core/decide";
import { refuse } from "@/rules/core/refusal";
import { checked } from "./checked";
import { loadTable, type Commit, type OpenTable } from "./open-table";

const IDLE = { max: 200, maxSize: 50_000, ttl: 30 * 60_000, updateAgeOnGet: true };
const COMMITS_AT_ONCE = 100;

/** Hears of every step that one campaign takes in this process, in order. It must not throw. */
export interface Watcher {
  /** A commit is on its way to the disk, and may yet fail. Nothing of it may leave the process. */
  coming?(table: OpenTable, commit: Commit): void;
  committed(table: OpenTable, commit: Commit): void;
  /** The table was read afresh, so what happened before may have gone unheard. */
  reloaded(table: OpenTable): void;
  deleted(): void;
}

/**
 * The campaigns in memory: those that someone watches, and a bounded number of others. A table is
 * never ahead of the database, but may be behind. Whatever moves one runs in its campaign's turn.
 */
export class TableCache {
  private readonly idle = new LRUCache<string, OpenTable>({
    ...IDLE,
    sizeCalculation: ({ weight }) => Math.min(weight + 1, IDLE.maxSize),
  });
  private readonly watched = new Map<string, { watcher: Watcher; table: OpenTable | undefined }>();

  constructor(private readonly database: Database) {}

  get watchedIds(): string[] {
    return [...this.watched.keys()];
  }

  isWatched(id: string): boolean {
    return this.watched.has(id);
  }

  watch(id: string, watcher: Watcher): void {
    this.watched.set(id, { watcher, table: this.peek(id) });
    this.idle.delete(id);
  }

  unwatch(id: string): void {
    const table = this.peek(id);
    this.watched.delete(id);
    if (table) this.idle.set(id, table);
  }

  peek(id: string): OpenTable | undefined {
    return this.watched.get(id)?.table ?? this.idle.get(id);
  }

  evict(id: string): void {
    this.idle.delete(id);
    const watch = this.watched.get(id);
    if (watch) watch.table = undefined;
  }

  async reload(id: string): Promise<OpenTable> {
    this.evict(id);
    const table = await loadTable(this.database, id);
    const watch = this.watched.get(id);
    if (!table) {
      watch?.watcher.deleted();
      return refuse("campaign-not-found", {}, "missing");
    }
    if (watch) watch.table = table;
    else this.idle.set(id, table);
    watch?.watcher.reloaded(table);
    return table;
  }

  async confirmed(id: string): Promise<OpenTable> {
    const table = this.peek(id);
    if (!table) return this.reload(id);
    return this.catchUp(table, (await confirmKey(this.database, id, null))?.seq);
  }

  /** Brings a table up to the number just read from the database; undefined if it had none. */
  async catchUp(table: OpenTable, stored: number | undefined): Promise<OpenTable> {
    if (stored === undefined || stored < table.seq) return this.reload(table.id);
    while (table.seq < stored) {
      const { database } = this;
      const rows = await selectCommitsAfter<Decision>(
        database,
        table.id,
        table.seq,
        COMMITS_AT_ONCE,
      );
      if (rows.length === 0) return this.reload(table.id);
      for (const { seq, body } of rows) {
        const follows = body && seq === table.seq + 1 && table.unstored.length === 0;
        const decision = follows && checked(table.state.ruleset, body);
        if (!decision) return this.reload(table.id);
        this.advance(table, { seq, ...decision });
      }
    }
    return table;
  }

  foretell(table: OpenTable, commit: Commit): void {
    this.watched.get(table.id)?.watcher.coming?.(table, commit);
  }

  advance(table: OpenTable, commit: Commit): void {
    table.apply(commit);
    this.watched.get(table.id)?.watcher.committed(table, commit);
  }
}
