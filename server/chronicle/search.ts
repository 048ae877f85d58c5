import type { EntryView } from "@/rules/core/protocol";
import { positionOf } from "@/server/table/log";
import { scan, type Reading, type Scope } from "./scan";
import { matches, type Term } from "./terms";

export interface Search extends Omit<Scope, "holding"> {
  terms: Term[];
  /** The `next` of the page before. */
  past?: string | null | undefined;
  limit: number;
}

export async function search(
  reading: Reading,
  { terms, past, limit, ...scope }: Search,
): Promise<{ entries: EntryView[]; next: string | null }> {
  // The stored text holds secrets too, so it only narrows what is then matched on the view.
  const holding = terms.map(({ word, codes }) => [word, ...codes]);
  const start = past ? await positionOf(reading.database, reading.table, past) : undefined;
  const entries: EntryView[] = [];
  for await (const entry of scan(reading, { ...scope, holding }, start)) {
    if (!matches(entry.view, terms)) continue;
    if (entries.length === limit) return { entries, next: entries.at(-1)?.id ?? null };
    entries.push(entry);
  }
  return { entries, next: null };
}
