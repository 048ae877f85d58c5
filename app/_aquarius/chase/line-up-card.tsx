import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { EntryHead } from "@/app/_table/entry-head";
import type { EntryProps } from "@/app/_table/slots";
import { DiceRow } from "@/app/_ui/dice";
import type { LineUps } from "@/rules/aquarius/chase/line-up";

export function LineUpCard({ entry: { view } }: EntryProps<LineUps>): ReactNode {
  const t = useTranslations("chase");
  const rolls = view.rolls.toSorted(
    (a, b) => Number(b.driver) - Number(a.driver) || b.total - a.total,
  );
  return (
    <>
      <EntryHead name={view.title || t("title")} what={t("initiative")} />
      {rolls.map(({ actor, driver, total, faces }) => (
        <div key={actor.id} className="flex flex-wrap items-center gap-x-2 gap-y-1 text-sm">
          <strong className="w-6 text-right text-base">{total}</strong>{" "}
          <span className="min-w-0 flex-1 basis-20">
            {actor.name} {driver && <span className="text-xs text-quiet">{t("driving")}</span>}
          </span>{" "}
          {faces && <DiceRow faces={faces} />}
        </div>
      ))}
    </>
  );
}
