import { sameJson } from "../json";
import type { Entry, EntryChange } from "./kind";

/** Stored entries by id; null for an id that is known not to exist. */
export type LoadedEntries = Pick<ReadonlyMap<string, Entry | null>, "has" | "get">;

/** Stops a command that reached for entries which are not in memory, so that they can be loaded. */
export class EntriesNeeded extends Error {
  constructor(readonly ids: string[]) {
    super(`Entries are not loaded: ${ids.join(", ")}`);
  }
}

/** The entries that one command reads and writes. */
export class Journal {
  private readonly written = new Map<string, Entry>();

  constructor(private readonly loaded: LoadedEntries) {}

  read(ids: readonly string[]): Entry[] {
    const needed = ids.filter((id) => !this.written.has(id) && !this.loaded.has(id));
    if (needed.length > 0) throw new EntriesNeeded(needed);
    return ids.flatMap((id) => this.written.get(id) ?? this.loaded.get(id) ?? []);
  }

  write(entry: Entry): void {
    this.written.set(entry.id, entry);
  }

  changes(): EntryChange[] {
    return [...this.written.values()]
      .map((after) => ({ before: this.loaded.get(after.id) ?? null, after }))
      .filter(({ before, after }) => !sameJson(before, after));
  }
}
