import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { EntryHead } from "@/client/kit/entries/entry-head";
import type { EntryProps } from "@/client/kit/slots/slots";
import { DiceRow } from "@/client/ui/dice";
import { Disclosure } from "@/client/ui/disclosure";
import { Name } from "@/client/ui/name";
import type { LineUps } from "@/rules/aquarius/chase/line-up";

export function LineUpCard({ entry: { view } }: EntryProps<LineUps>): ReactNode {
  const t = useTranslations("chase");
  const rolls = view.rolls.toSorted(
    (a, b) => Number(b.driver) - Number(a.driver) || b.total - a.total,
  );
  const totals = rolls.map(({ actor, total }) => `${actor.name}:\u00a0${total}`).join(" · ");
  return (
    <>
      <EntryHead name={view.title || t("title")} what={t("initiative")} />
      <Disclosure summary={totals} className="-my-2 open:mb-0">
        {rolls.map(({ actor, total, faces }) => (
          <div key={actor.id} className="grid grid-cols-[5rem_1fr] items-center gap-2 text-sm">
            <Name>{actor.name}</Name>
            {faces ? <DiceRow faces={faces} /> : <strong>{total}</strong>}
          </div>
        ))}
      </Disclosure>
    </>
  );
}
