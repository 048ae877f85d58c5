import type { Clues, ClueView } from "@/rules/core/knowledge/clue";
import type { Knowledges, Sort } from "@/rules/core/knowledge/knowledge";
import { clueOfPage, withWords } from "@/rules/core/knowledge/lookup";
import type { Localized } from "@/rules/core/localized";
import type { Pages } from "@/rules/core/pages/page";
import type { PageClue } from "@/rules/core/pages/page-clues";
import { fold } from "@/rules/core/pages/paths";
import type { View } from "@/rules/core/view";

/** One line of the grid. */
export interface Row {
  key: string;
  /** A page's clue has none until it comes into play. */
  thingId: string | undefined;
  title: Localized | string;
  /** The page that it is written on. */
  page?: string | undefined;
  leads: string[];
  written?: PageClue;
  /** For a clue that is on no page, and so is edited here. */
  loose?: ClueView;
}

export function clueRows(view: View, written: readonly PageClue[]): Row[] {
  const ofPages = written.map((clue): Row => ({
    key: `${clue.pageId} ${clue.key}`,
    thingId: clueOfPage(view, clue)?.id,
    title: clue.title,
    page: view.find<Pages>("page", clue.pageId)?.title,
    leads: clue.leads,
    written: clue,
  }));
  const placed = new Set(ofPages.map(({ thingId }) => thingId));
  const loose = view
    .all<Clues>("clue")
    .filter(({ id }) => !placed.has(id))
    .toSorted((a, b) => (a.prep?.added ?? 0) - (b.prep?.added ?? 0))
    .map((clue): Row => ({
      key: clue.id,
      thingId: clue.id,
      title: clue.title,
      leads: clue.prep?.leads ?? [],
      loose: clue,
    }));
  return [...ofPages, ...loose];
}

/** Whatever of one sort somebody knows, in the order that it came up. */
export function knownRows(view: View, sort: Sort): Row[] {
  const rows = view
    .all<Knowledges>("knowledge")
    .filter((known) => known.sort === sort)
    .toSorted((a, b) => a.seq - b.seq)
    .flatMap((known) => withWords(view, known) ?? [])
    .map(({ thingId, title }): [string, Row] => [
      thingId,
      { key: thingId, thingId, title, leads: [] },
    ]);
  return [...new Map(rows).values()];
}

export interface Lead {
  name: string;
  found: number;
  all: number;
}

/** Where the clues lead, those that no found clue leads to first. */
export function leadsOf(rows: readonly Row[], isFound: (row: Row) => boolean): Lead[] {
  const leads = new Map<string, Lead>();
  for (const row of rows) {
    for (const name of row.leads) {
      const lead = leads.get(fold(name)) ?? { name, found: 0, all: 0 };
      leads.set(fold(name), {
        ...lead,
        found: lead.found + Number(isFound(row)),
        all: lead.all + 1,
      });
    }
  }
  return [...leads.values()].sort((a, b) => Math.sign(a.found) - Math.sign(b.found));
}
