import { selectEntries, type Position } from "@/db/queries/entries";
import type { EntryView } from "@/rules/core/protocol";
import { refuse } from "@/rules/core/refusal";
import { isStorable } from "@/server/table/ids";
import { scan, type Reading, type Scope } from "./scan";
import { matches, type Term } from "./terms";

export interface Search extends Omit<Scope, "holding"> {
  terms: Term[];
  /** The `next` of the page before. */
  past?: string | null | undefined;
  limit: number;
}

async function positionOf({ database, table }: Reading, id: string): Promise<Position> {
  const [row] = await selectEntries(database, table.id, [id].filter(isStorable));
  return row ?? refuse("no-such-entry", {}, "missing");
}

export async function search(
  reading: Reading,
  { terms, past, limit, ...scope }: Search,
): Promise<{ entries: EntryView[]; next: string | null }> {
  // The stored text holds secrets too, so it only narrows what is then matched on the view.
  const holding = terms.map(({ word, codes }) => [word, ...codes]);
  const start = past ? await positionOf(reading, past) : undefined;
  const entries: EntryView[] = [];
  for await (const entry of scan(reading, { ...scope, holding }, start)) {
    if (!matches(entry.view, terms)) continue;
    if (entries.length === limit) return { entries, next: entries.at(-1)?.id ?? null };
    entries.push(entry);
  }
  return { entries, next: null };
}
