import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { usePhrase } from "@/client/i18n/hooks";
import { LocalTime } from "@/client/ui/local-time";
import { useFromView } from "@/client/kit/hooks";
import { signed } from "@/client/ui/figures";
import { openingXp } from "@/rules/aquarius/characters/figures";
import type { Ledgers } from "@/rules/aquarius/characters/ledger";
import type { Sheet } from "@/rules/aquarius/characters/sheet";

export function Ledger({ characterId, sheet }: { characterId: string; sheet: Sheet }): ReactNode {
  const t = useTranslations("sheet");
  const phrase = usePhrase();
  const lines = useFromView((view) => view.find<Ledgers>("ledger", characterId)?.lines) ?? [];
  const opening = openingXp(sheet, lines);
  if (lines.length === 0 && opening === 0)
    return <p className="text-sm text-quiet">{t("ledgerEmpty")}</p>;
  return (
    <ul aria-label={t("ledger")} className="flex flex-col gap-1 text-sm">
      {lines.toReversed().map(({ at, xp, balance, why }, index) => (
        <li key={index} className="flex gap-2">
          <strong className={xp > 0 ? "w-9 shrink-0 text-good" : "w-9 shrink-0 text-harm"}>
            {signed(xp)}
          </strong>
          <span className="min-w-0 grow">
            {phrase(why)}{" "}
            <span className="text-xs text-quiet">
              <LocalTime at={at} />
            </span>
          </span>
          <span className="text-quiet">= {balance}</span>
        </li>
      ))}
      <li className="flex gap-2">
        <span className="min-w-0 grow pl-11">{t("ledgerOpening")}</span>{" "}
        <span className="text-quiet">= {opening}</span>
      </li>
    </ul>
  );
}
