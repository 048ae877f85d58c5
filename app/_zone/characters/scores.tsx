import type { ReactNode } from "react";
import { useView } from "@/app/_table/hooks";
import { lazily } from "@/app/_table/slots";
import { useWords, type Words } from "@/app/_table/words";
import { Chip } from "@/app/_ui/chip";
import { signed } from "@/app/_ui/figures";
import { rowsOf } from "@/rules/core/tables/lookup";
import type { RowOf } from "@/rules/core/tables/table";
import { ATTRIBUTE_NAMES, ATTRIBUTES, modifierOf } from "@/rules/zone/characters/attributes";
import type { Sheet } from "@/rules/zone/characters/sheet";
import type { PerkTable } from "@/rules/zone/characters/tables";
import { KIND_NAMES } from "@/rules/zone/checks/kinds";
import { SheetPanel } from "./sheet-panel";

const ScoreEditor = lazily(async () => (await import("./score-editors")).ScoreEditor);
const PerkEditor = lazily(async () => (await import("./score-editors")).PerkEditor);

export interface SheetProps {
  characterId: string;
  sheet: Sheet;
}

export const SCORE_GRID = "grid grid-cols-2 gap-2 @sm:grid-cols-3";

/** `14 [+2]` */
export function scoreText(score: number): string {
  return `${score} [${signed(modifierOf(score))}]`;
}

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

export function Scores({ characterId, sheet }: SheetProps): ReactNode {
  const { t, localized } = useWords();
  return (
    <SheetPanel
      title={t("sheet.attributes")}
      aside={sheet.mindless && <Chip>{t("fight.mindless")}</Chip>}
      editor={<ScoreEditor characterId={characterId} sheet={sheet} />}
    >
      <dl className={SCORE_GRID}>
        {ATTRIBUTES.map((attribute) => (
          <div key={attribute} className="rounded-lg bg-raised px-2.5 py-1.5">
            <dt className="text-xs text-quiet">{localized(ATTRIBUTE_NAMES[attribute])}</dt>
            <dd className="text-xl font-extrabold">{scoreText(sheet.attributes[attribute])}</dd>
          </div>
        ))}
      </dl>
    </SheetPanel>
  );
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
