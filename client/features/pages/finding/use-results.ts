import { useLocale } from "next-intl";
import { useLoad } from "@/client/api/use-load";
import { useSlots, useView } from "@/client/kit/hooks";
import { useFoundPages } from "@/client/kit/pages/found-pages";
import { useWrittenClues } from "@/client/kit/pages/written-clues";
import type { Clues } from "@/rules/core/knowledge/clue";
import { clueOfPage } from "@/rules/core/knowledge/lookup";
import type { Pages } from "@/rules/core/pages/page";
import type { PageClue } from "@/rules/core/pages/page-clues";
import { folderOf } from "@/rules/core/pages/paths";
import { type Thing, thingsIn } from "@/rules/core/pages/targets";
import type { Characters } from "@/rules/core/characters/character";
import type { View } from "@/rules/core/view";
import { matching } from "../matching";
import type { Stop } from "../trail";

const MOST = 30;

export interface Result {
  sort: Thing["sort"] | "page" | "clue" | "rule";
  name: string;
  detail?: string | undefined;
  /** More words that it is found by. */
  words?: string;
  /** Where it is read: on a page, or else at an address in the campaign. */
  stop?: Stop | undefined;
  href?: string;
  thing?: Thing;
}

/** A thing and its page are one result, and so are an NPC and the copies made of them. */
function prepared(view: View): Result[] {
  const pages = view.all<Pages>("page");
  const isCopy = ({ id }: Thing): boolean =>
    !!view.find<Characters>(
      "character",
      view.everywhere.find<Characters>("character", id)?.libraryId ?? "",
    );
  const things = new Map(
    thingsIn(view)
      .filter((thing) => !isCopy(thing))
      .map((thing) => [thing.id, thing]),
  );
  const ofPages = pages.map(({ id, title, path, aliases, subject, handoutId }): Result => {
    const thing = things.get(handoutId ?? subject ?? "");
    const page = {
      detail: folderOf(path),
      words: [title, path, ...aliases].join(" "),
      stop: { pageId: id },
    };
    if (!thing) return { ...page, sort: "page", name: title };
    return { ...page, sort: thing.sort, name: thing.name, thing };
  });
  for (const { thing } of ofPages) things.delete(thing?.id ?? "");
  return [...ofPages, ...[...things.values()].map((thing) => ({ ...thing, thing }))];
}

function clues(view: View, written: PageClue[]): Result[] {
  const onPages = new Set(written.map((clue) => clueOfPage(view, clue)?.id));
  const ofTable = view.all<Clues>("clue").filter(({ id }) => !onPages.has(id));
  return [
    ...written.map(({ pageId, title, text }): Result => ({
      sort: "clue",
      name: title,
      words: text,
      detail: view.find<Pages>("page", pageId)?.title,
      stop: { pageId, place: title },
    })),
    ...ofTable.map(({ title, text }): Result => ({
      sort: "clue",
      name: title,
      words: text,
      href: "case",
    })),
  ];
}

function useRules(): Result[] {
  const locale = useLocale();
  const { rulebook } = useSlots();
  const { data } = useLoad(locale, async () => (await rulebook?.[locale]())?.book);
  return (data?.chapters ?? []).flatMap(({ title: detail, rules }) =>
    rules.map(({ id, title, game = "", house = "" }): Result => ({
      sort: "rule",
      name: title,
      detail,
      words: `${game} ${house}`,
      href: `rules#${id}`,
    })),
  );
}

/** Whatever has the words in its name comes first, then the pages that have them in their text. */
export function useResults(query: string): {
  results: Result[];
  loading: boolean;
  error: string | undefined;
} {
  const view = useView();
  const written = useWrittenClues().data ?? [];
  const rules = useRules();
  const { data: inText = [], loading, error } = useFoundPages(query);
  if (query.trim() === "") return { results: [], loading: false, error: undefined };

  const prep = prepared(view);
  const all = [...prep, ...clues(view, written), ...rules];
  const byName = matching(all, query, ({ name }) => [name]);
  const byWords = matching(all, query, ({ name, words }) => [name, words]);
  const near = new Set([...byName, ...byWords.filter(({ sort }) => sort !== "rule")]);
  const byText = inText.flatMap(({ pageId, excerpt }) => {
    const result = prep.find(({ stop }) => stop?.pageId === pageId);
    return result && !near.has(result) ? { ...result, detail: excerpt } : [];
  });
  return { results: [...new Set([...near, ...byText, ...byWords])].slice(0, MOST), loading, error };
}
