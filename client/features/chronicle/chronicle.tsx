"use client";

import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { useFromView } from "@/client/kit/hooks";
import { Segmented } from "@/client/ui/choices";
import { Heading } from "@/client/ui/headings";
import { DiceCharts } from "./dice-charts";
import { eveningsOf } from "./evening";
import { EveningList } from "./evening-list";
import { Story } from "./story";

const PAGES = ["story", "dice"] as const;

export function Chronicle(): ReactNode {
  const t = useTranslations("chronicle");
  const evenings = useFromView(eveningsOf);
  const [eveningId, setEveningId] = useState("");
  const [page, setPage] = useState<(typeof PAGES)[number]>("story");
  const evening = evenings.find(({ id }) => id === eveningId);
  return (
    <div className="mx-auto grid max-w-5xl grid-cols-1 items-start gap-x-6 gap-y-3 p-4 @3xl:grid-cols-[17rem_minmax(0,1fr)] print:block">
      <div className="col-span-full flex flex-wrap items-center justify-between gap-2">
        <Heading>{t("title")}</Heading>
        <Segmented
          hideLabel
          className="min-w-40 print:hidden"
          label={t("page.label")}
          options={PAGES.map((value) => ({ value, title: t(`page.${value}`) }))}
          value={page}
          onChange={setPage}
        />
      </div>
      <EveningList evenings={evenings} chosen={evening} onChoose={setEveningId} />
      <div className="flex min-w-0 flex-col gap-2">
        {page === "story" ? (
          <Story evenings={evenings} evening={evening} />
        ) : (
          <DiceCharts evening={evening} />
        )}
      </div>
    </div>
  );
}
