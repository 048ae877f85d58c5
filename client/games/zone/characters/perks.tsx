import type { ReactNode } from "react";
import { useView } from "@/client/kit/hooks";
import { lazily } from "@/client/kit/slots/slots";
import { useWords } from "@/client/kit/words";
import { rowsOf } from "@/rules/core/rule-tables/lookup";
import type { PerkTable } from "@/rules/zone/characters/tables";
import type { SheetProps } from "../props";
import { perkEffect } from "./perk-effect";
import { SheetPanel } from "./sheet-panel";

const PerkEditor = lazily(async () => (await import("./score-editors")).PerkEditor);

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
