import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { useFromView } from "@/client/kit/hooks";
import { useFoundPages } from "@/client/kit/pages/found-pages";
import { EmptyState } from "@/client/ui/empty-state";
import { TextField } from "@/client/ui/fields";
import { foldName } from "@/rules/core/house-rules/forms";
import type { Pages } from "@/rules/core/pages/page";

export interface Search {
  query: string;
  setQuery: (query: string) => void;
  /** Whether every word of the query is somewhere in these texts. */
  finds: (...texts: (string | undefined)[]) => boolean;
  /** Whether they are all in the text of something, or in the note on it. */
  findsIn: (id: string) => boolean;
}

export function useSearch(): Search {
  const [query, setQuery] = useState("");
  const words = foldName(query).split(" ");
  function finds(...texts: (string | undefined)[]): boolean {
    const all = foldName(texts.join(" "));
    return words.every((word) => all.includes(word));
  }
  const found = useFoundPages(query).data;
  const owners = useFromView((view) =>
    (found ?? []).flatMap(({ pageId }) => {
      const page = view.find<Pages>("page", pageId);
      return [page?.subject, page?.handoutId];
    }),
  );
  return { query, setQuery, finds, findsIn: (id) => owners.includes(id) };
}

/** The top of a list: its search field, then its buttons. */
export function SearchBar({
  search,
  children,
}: {
  search: Search;
  children?: ReactNode;
}): ReactNode {
  const t = useTranslations("prep");
  return (
    <div className="flex flex-wrap items-start gap-2">
      <TextField
        type="search"
        label={t("search")}
        hideLabel
        placeholder={t("search")}
        value={search.query}
        onChange={search.setQuery}
        className="flex-1 basis-32"
      />
      {children}
    </div>
  );
}

export function NothingFound({
  search,
  title,
  hint,
}: {
  search: Search;
  title: string;
  hint: string;
}): ReactNode {
  const t = useTranslations("prep");
  return search.query.trim() ? (
    <EmptyState title={t("nothingFound")} hint={t("nothingFoundText")} />
  ) : (
    <EmptyState title={title} hint={hint} />
  );
}
