import { api } from "@/client/api/client";
import { entryViews } from "@/client/api/entries";
import type { EntryView } from "@/rules/core/protocol";

export type Search = Omit<Parameters<typeof api.chronicle.search.query>[0], "past" | "limit">;

export interface Found {
  entries: EntryView[];
  next: string | null;
}

const LARGEST_PAGE = 200;

export async function searchPage(
  search: Search,
  past?: string | null,
  limit?: number,
): Promise<Found> {
  const { entries, next } = await api.chronicle.search.query({ ...search, past, limit });
  return { entries: entryViews(entries), next };
}

/** Oldest first. */
export async function searchAll(search: Search): Promise<EntryView[]> {
  const all: EntryView[] = [];
  let past: string | null = null;
  do {
    const page: Found = await searchPage({ ...search, order: "oldest" }, past, LARGEST_PAGE);
    all.push(...page.entries);
    past = page.next;
  } while (past);
  return all;
}
