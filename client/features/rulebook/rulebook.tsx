"use client";

import { useTranslations } from "next-intl";
import { useEffect, useMemo, useState, type ReactNode } from "react";
import { useLoad } from "@/client/api/use-load";
import { OriginLegend } from "@/client/kit/rule-tables/origin-mark";
import { useForms } from "@/client/kit/rule-tables/use-forms";
import { useHash } from "@/client/kit/rule-tables/use-hash";
import { useCampaign, useFromView, useSlots } from "@/client/kit/hooks";
import { useWords } from "@/client/kit/words";
import { Button, buttonClass } from "@/client/ui/button";
import { EmptyState, Loading } from "@/client/ui/empty-state";
import { TextField } from "@/client/ui/fields";
import { Heading } from "@/client/ui/headings";
import { foldName } from "@/rules/core/house-rules/forms";
import type { Book, Rule } from "@/client/kit/rule-tables/book";
import { figuresOf, filled } from "./filling";
import { RuleSection } from "./rule-section";

function mentions({ title, game, house, example }: Rule, query: string): boolean {
  const text = foldName([title, game, house, example].join(" "));
  return foldName(query)
    .split(" ")
    .every((word) => text.includes(word));
}

function Pages({ book }: { book: Book }): ReactNode {
  const t = useTranslations("rulebook");
  const hash = useHash();
  const [query, setQuery] = useState("");
  const chapters = book.chapters
    .map(({ title, rules }, index) => ({
      id: `chapter-${index + 1}`,
      title,
      rules: rules.filter((rule) => mentions(rule, query)),
    }))
    .filter(({ rules }) => rules.length > 0);

  // The browser looked for the anchor before the text had loaded.
  useEffect(() => {
    const section = document.getElementById(hash);
    section?.scrollIntoView();
    section?.focus({ preventScroll: true });
  }, [hash]);

  return (
    <article className="flex max-w-3xl flex-col gap-3">
      <Heading size="large">{t("title")}</Heading>
      {book.opening.map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
      <p className="text-sm text-quiet">{t("about")}</p>
      <OriginLegend />
      <TextField
        type="search"
        hideLabel
        label={t("search")}
        placeholder={t("search")}
        value={query}
        onChange={setQuery}
        className="print:hidden"
      />
      <nav aria-label={t("chapters")} className="flex flex-wrap gap-2 print:hidden">
        {chapters.map(({ id, title }) => (
          <a key={id} href={`#${id}`} className={buttonClass()}>
            {title}
          </a>
        ))}
      </nav>
      {chapters.length === 0 && <EmptyState title={t("nothing")} hint={t("nothingHint")} />}
      {chapters.map(({ id, title, rules }) => (
        <div key={id} id={id} tabIndex={-1} className="flex flex-col gap-2.5 pt-4 outline-none">
          <Heading>{title}</Heading>
          {rules.map((rule) => (
            <RuleSection key={rule.id} rule={rule} current={rule.id === hash} />
          ))}
        </div>
      ))}
    </article>
  );
}

export function Rulebook(): ReactNode {
  const ui = useTranslations("ui");
  const { locale } = useWords();
  const { ruleset } = useCampaign();
  const { rulebook } = useSlots();
  const { settings } = useForms();
  const figures = useFromView((view) => figuresOf(view, settings));
  const { data, error, reload } = useLoad(
    `${ruleset}:${locale}`,
    async () => (await rulebook?.[locale]())?.book,
  );
  const book = useMemo(() => data && filled(data, locale, figures), [data, locale, figures]);
  if (book) return <Pages book={book} />;
  if (!error) return <Loading />;
  return (
    <EmptyState title={error}>
      <Button onClick={reload}>{ui("retry")}</Button>
    </EmptyState>
  );
}
