import type { RecordKey } from "../protocol";

export interface StoredRecord extends RecordKey {
  version: number;
  /** The commit that last changed it. */
  rev: number;
  data: unknown;
}

export interface RecordChange extends RecordKey {
  before: StoredRecord | null;
  after: StoredRecord | null;
}

export interface Records {
  find(kind: string, id: string): StoredRecord | undefined;
  all(kind: string): Iterable<StoredRecord>;
}

/** A campaign's records in memory. The records themselves are never mutated. */
export class RecordStore implements Records {
  private readonly shelves = new Map<string, Map<string, StoredRecord>>();

  constructor(records: Iterable<StoredRecord> = []) {
    for (const record of records) this.put(record);
  }

  find(kind: string, id: string): StoredRecord | undefined {
    return this.shelves.get(kind)?.get(id);
  }

  all(kind: string): Iterable<StoredRecord> {
    return this.shelves.get(kind)?.values() ?? [];
  }

  everything(): StoredRecord[] {
    return [...this.shelves.values()].flatMap((shelf) => [...shelf.values()]);
  }

  apply(changes: readonly RecordChange[]): void {
    for (const { kind, id, after } of changes) {
      if (after) this.put(after);
      else this.shelves.get(kind)?.delete(id);
    }
  }

  private put(record: StoredRecord): void {
    const shelf = this.shelves.get(record.kind) ?? new Map<string, StoredRecord>();
    this.shelves.set(record.kind, shelf.set(record.id, record));
  }
}

/** Changes laid over other records, which stay as they are. */
export class Overlay implements Records {
  private readonly shelves = new Map<string, Map<string, StoredRecord | null>>();

  constructor(readonly base: Records) {}

  /** The records as they stood on one side of some changes, whether or not `base` has them. */
  static at(side: "before" | "after", changes: readonly RecordChange[], base: Records): Overlay {
    const overlay = new Overlay(base);
    for (const change of changes) overlay.set(change, change[side]);
    return overlay;
  }

  find(kind: string, id: string): StoredRecord | undefined {
    const laid = this.shelves.get(kind)?.get(id);
    return laid === undefined ? this.base.find(kind, id) : (laid ?? undefined);
  }

  all(kind: string): Iterable<StoredRecord> {
    const shelf = this.shelves.get(kind);
    if (!shelf) return this.base.all(kind);
    const records: StoredRecord[] = [];
    for (const record of this.base.all(kind)) if (!shelf.has(record.id)) records.push(record);
    for (const record of shelf.values()) if (record) records.push(record);
    return records;
  }

  set({ kind, id }: RecordKey, record: StoredRecord | null): void {
    const shelf = this.shelves.get(kind) ?? new Map<string, StoredRecord | null>();
    this.shelves.set(kind, shelf.set(id, record));
  }

  changes(): RecordChange[] {
    return [...this.shelves].flatMap(([kind, shelf]) =>
      [...shelf].map(([id, after]) => ({
        kind,
        id,
        before: this.base.find(kind, id) ?? null,
        after,
      })),
    );
  }
}
