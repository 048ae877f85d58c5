"use client";

import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useLocalized } from "@/client/i18n/hooks";
import { useView, useViewer } from "@/client/kit/hooks";
import { Button } from "@/client/ui/button";
import { Card, Panel } from "@/client/ui/card";
import { Segmented } from "@/client/ui/choices";
import { EmptyState, Loading } from "@/client/ui/empty-state";
import { ErrorText } from "@/client/ui/fields";
import { Heading } from "@/client/ui/headings";
import type { Sort } from "@/rules/core/knowledge/knowledge";
import { LongList } from "../long-list";
import { Notebook } from "../notebook";
import { SORTS } from "../sorts";
import { ClueForm } from "./clue-form";
import { Grid } from "./grid";
import { LeadList } from "./leads";
import { knownRows, type Row } from "./rows";
import { useClues } from "./use-clues";

export function GmCase(): ReactNode {
  const t = useTranslations("case");
  const view = useView();
  const localized = useLocalized();
  const { rows: clues, found, leads, party, error } = useClues();
  const [chosen, choose] = useState<Sort>("clue");
  const [adding, setAdding] = useState(false);
  if (!clues) return error ? <ErrorText>{error}</ErrorText> : <Loading />;

  const rowsOf = (sort: Sort): Row[] => (sort === "clue" ? clues : knownRows(view, sort));
  const sorts = SORTS.filter((sort) => sort === "clue" || rowsOf(sort).length > 0);
  const sort = sorts.includes(chosen) ? chosen : "clue";
  const rows = rowsOf(sort);
  return (
    <div className="grid items-start gap-4 @4xl:grid-cols-[minmax(0,1fr)_20rem]">
      <Card className="flex flex-col gap-3">
        {sorts.length > 1 && (
          <Segmented
            label={t("show")}
            hideLabel
            className="text-sm"
            options={sorts.map((each) => ({ value: each, title: t(`sorts.${each}`) }))}
            value={sort}
            onChange={choose}
          />
        )}
        {rows.length === 0 ? (
          <EmptyState title={t("gm.none")} hint={t("gm.noneHint")} />
        ) : (
          <LongList
            key={sort}
            items={rows}
            wordsOf={(row) => [localized(row.title), row.page, ...row.leads].join(" ")}
          >
            {(shown) => <Grid sort={sort} rows={shown} party={party} />}
          </LongList>
        )}
        {sort === "clue" && (
          <div className="flex flex-wrap items-center justify-between gap-2">
            <p className="min-w-0 grow basis-56 text-xs text-quiet">
              {rows.length > 0 && t("gm.hint")}
            </p>
            <Button onClick={() => setAdding(true)}>{t("gm.newClue")}</Button>
          </div>
        )}
      </Card>
      <div className="flex min-w-0 flex-col gap-4">
        {leads.length > 0 && (
          <Panel title={t("gm.leads")} aside={t("gm.found", { found, all: clues.length })}>
            <LongList items={leads} wordsOf={({ name }) => name}>
              {(shown) => <LeadList leads={shown} />}
            </LongList>
          </Panel>
        )}
        <Notebook />
      </div>
      {adding && <ClueForm onClose={() => setAdding(false)} />}
    </div>
  );
}

export function GmCasePage(): ReactNode {
  const t = useTranslations("case.gm");
  if (useViewer().role !== "gm")
    return <EmptyState className="m-4" title={t("only")} hint={t("onlyHint")} />;
  return (
    <div className="mx-auto flex max-w-6xl flex-col gap-4 p-4 pb-12">
      <Heading>{t("title")}</Heading>
      <GmCase />
    </div>
  );
}
