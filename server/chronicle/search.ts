import { LOCALES } from "@/rules/core/localized";
import type { EntryView } from "@/rules/core/protocol";
import type { Messages } from "@/server/messages";
import { positionOf } from "@/server/table/log";
import { entryText, wordsOf } from "@/server/words";
import { scan, type Reading, type Scope } from "./scan";
import { matches, termsOf } from "./terms";

export interface Search extends Omit<Scope, "holding"> {
  query: string;
  /** The `next` of the page before. */
  past?: string | null | undefined;
  limit: number;
}

/** Finds entries by what they say to this reader, in either language, and by nothing else. */
export async function search(
  reading: Reading,
  messages: Messages,
  { query, past, limit, ...scope }: Search,
): Promise<{ entries: EntryView[]; next: string | null }> {
  const { ruleset } = reading.table.state;
  const languages = LOCALES.map((locale) => wordsOf(messages, locale, ruleset.id));
  const said = (entry: EntryView): string =>
    languages.map((words) => entryText(ruleset, entry, words)).join("\n");
  const trees = query ? LOCALES.map((locale) => messages.load(locale, ruleset.id)) : [];
  const terms = termsOf(query, trees);
  // The stored text holds secrets too, so it only narrows what is then matched on the view.
  const holding = terms.flatMap((term) => term.holding ?? []);
  const start = past ? await positionOf(reading.database, reading.table, past) : undefined;
  const entries: EntryView[] = [];
  for await (const entry of scan(reading, { ...scope, holding }, start)) {
    if (terms.length > 0 && !matches(said(entry), entry.view, terms)) continue;
    if (entries.length === limit) return { entries, next: entries.at(-1)?.id ?? null };
    entries.push(entry);
  }
  return { entries, next: null };
}
