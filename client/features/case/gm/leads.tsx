import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useSlots, useView } from "@/client/kit/hooks";
import { useTools } from "@/client/kit/slots/tools";
import { Button } from "@/client/ui/button";
import { cardClass } from "@/client/ui/card";
import { Eyebrow } from "@/client/ui/headings";
import { placeId } from "@/rules/core/knowledge/ids";
import type { Knowledges } from "@/rules/core/knowledge/knowledge";
import type { Lead } from "./rows";
import { useClues } from "./use-clues";

const MOST_ON_DESK = 6;

export function LeadList({ leads }: { leads: Lead[] }): ReactNode {
  const t = useTranslations("case.gm");
  const visited = new Set(
    useView()
      .all<Knowledges>("knowledge")
      .map(({ thingId }) => thingId),
  );
  return (
    <ul aria-label={t("leads")} className="flex flex-col gap-1.5 empty:hidden">
      {leads.map(({ name, found, all }) => {
        const reached = visited.has(placeId(name));
        return (
          <li key={name} className="flex items-baseline justify-between gap-3">
            <span className="min-w-0">{name}</span>{" "}
            <span
              className={`shrink-0 text-xs ${found > 0 ? "text-good" : reached ? "text-quiet" : "text-harm"}`}
            >
              {t("leadCount", { found, all })}
              {reached && ` · ${t("visited")}`}
            </span>
          </li>
        );
      })}
    </ul>
  );
}

export function DeskLeads(): ReactNode {
  const t = useTranslations("case.gm");
  const { rows = [], found, leads } = useClues();
  const { items, dialog } = useTools(
    useSlots().tools.filter(({ id }) => id === "case"),
    {},
  );
  return (
    <>
      {rows.length > 0 && (
        <section aria-label={t("title")} className="flex flex-col gap-1.5">
          <Eyebrow as="h3">{t("found", { found, all: rows.length })}</Eyebrow>
          <div className={`${cardClass()} flex flex-col gap-2`}>
            <LeadList leads={leads.slice(0, MOST_ON_DESK)} />
            <Button className="text-sm" onClick={items[0]?.onSelect}>
              {t("title")}
            </Button>
          </div>
        </section>
      )}
      {dialog}
    </>
  );
}
