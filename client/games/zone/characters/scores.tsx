import type { ReactNode } from "react";
import { lazily } from "@/client/kit/slots/slots";
import { useWords } from "@/client/kit/words";
import { Chip } from "@/client/ui/chip";
import { signed } from "@/client/ui/figures";
import { ATTRIBUTE_NAMES, ATTRIBUTES, modifierOf } from "@/rules/zone/characters/attributes";
import type { SheetProps } from "../props";
import { SCORE_GRID } from "./score-grid";
import { SheetPanel } from "./sheet-panel";

const ScoreEditor = lazily(async () => (await import("./score-editors")).ScoreEditor);

/** `14 [+2]` */
export function scoreText(score: number): string {
  return `${score} [${signed(modifierOf(score))}]`;
}

export function Scores({ characterId, sheet }: SheetProps): ReactNode {
  const { t, localized } = useWords();
  return (
    <SheetPanel
      title={t("sheet.attributes")}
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
      {sheet.mindless && <Chip className="self-start">{t("fight.mindless")}</Chip>}
    </SheetPanel>
  );
}
