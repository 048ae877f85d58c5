import type { ReactNode } from "react";
import { useView } from "@/client/kit/hooks";
import { lazily } from "@/client/kit/slots/slots";
import { useWords, type Words } from "@/client/kit/words";
import { signed } from "@/client/ui/figures";
import { rowsOf } from "@/rules/core/rule-tables/lookup";
import type { RowOf } from "@/rules/core/rule-tables/rule-table";
import type { PerkTable } from "@/rules/zone/characters/tables";
import { KIND_NAMES } from "@/rules/zone/checks/kinds";
import type { SheetProps } from "../props";
import { SheetPanel } from "./sheet-panel";

const PerkEditor = lazily(async () => (await import("./score-editors")).PerkEditor);

export function perkEffect(
  { check, bonus, threshold }: RowOf<PerkTable>,
  { t, localized }: Words,
): string {
  const effects = [
    bonus !== 0 && signed(bonus),
    threshold !== null && t("sheet.threshold", { threshold }),
  ];
  return `${localized(KIND_NAMES[check])}: ${effects.filter(Boolean).join(", ") || "0"}`;
}

export function Perks({ characterId, sheet }: SheetProps): ReactNode {
  const words = useWords();
  const { t, localized } = words;
  const rows = rowsOf<PerkTable>(useView(), "perks");
  return (
    <SheetPanel
      title={t("sheet.perks")}
      editor={<PerkEditor characterId={characterId} sheet={sheet} />}
    >
      {sheet.perks.length === 0 && <p className="text-quiet">{t("sheet.noPerks")}</p>}
      {rows
        .filter(({ id }) => sheet.perks.includes(id))
        .map((row) => (
          <p key={row.id} className="flex flex-wrap items-baseline justify-between gap-x-3">
            <span className="font-medium">{localized(row.name)}</span>{" "}
            <span className="text-xs text-quiet">{perkEffect(row, words)}</span>
          </p>
        ))}
    </SheetPanel>
  );
}
