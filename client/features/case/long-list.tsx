import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { Button } from "@/client/ui/button";
import { TextField } from "@/client/ui/fields";
import { LIMITS } from "@/rules/core/limits";
import { fold } from "@/rules/core/pages/paths";

const SEARCHED_FROM = 12;
const AT_A_TIME = 50;

interface LongListProps<Item> {
  items: readonly Item[];
  wordsOf: (item: Item) => string;
  children: (shown: Item[]) => ReactNode;
}

/** Gives a list that has grown a search box, and shows it a part at a time. */
export function LongList<Item>({ items, wordsOf, children }: LongListProps<Item>): ReactNode {
  const t = useTranslations("case");
  const [query, setQuery] = useState("");
  const [most, setMost] = useState(AT_A_TIME);
  const terms = fold(query).split(" ");
  const found = items.filter((item) => terms.every((term) => fold(wordsOf(item)).includes(term)));
  return (
    <>
      {(items.length >= SEARCHED_FROM || query) && (
        <TextField
          type="search"
          label={t("search")}
          maxLength={LIMITS.line}
          value={query}
          onChange={setQuery}
        />
      )}
      {found.length === 0 && query ? (
        <p className="text-quiet">{t("noMatch")}</p>
      ) : (
        children(found.slice(0, most))
      )}
      {found.length > most && (
        <Button onClick={() => setMost(most + AT_A_TIME)}>{t("more")}</Button>
      )}
    </>
  );
}
