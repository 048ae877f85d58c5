import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { EmptyState } from "@/client/ui/empty-state";
import { TextField } from "@/client/ui/fields";
import { foldName } from "@/rules/core/house-rules/forms";

export interface Search {
  query: string;
  setQuery: (query: string) => void;
  /** Whether every word of the query is somewhere in these texts. */
  finds: (...texts: (string | undefined)[]) => boolean;
}

export function useSearch(): Search {
  const [query, setQuery] = useState("");
  const words = foldName(query).split(" ");
  function finds(...texts: (string | undefined)[]): boolean {
    const all = foldName(texts.join(" "));
    return words.every((word) => all.includes(word));
  }
  return { query, setQuery, finds };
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
