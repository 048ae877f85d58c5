import { type ReactNode, useState } from "react";
import { useView } from "@/client/kit/hooks";
import type { PromptProps } from "@/client/kit/slots/slots";
import { useWords } from "@/client/kit/words";
import { Button } from "@/client/ui/button";
import { ChoiceGrid } from "@/client/ui/choices";
import { NumberField } from "@/client/ui/fields";
import { signed } from "@/client/ui/figures";
import { PinnedActions } from "@/client/ui/pinned-actions";
import { Stepper } from "@/client/ui/stepper";
import { figureIn } from "@/rules/aquarius/characters/figures";
import { EASIEST_PRAYER, prayerPool } from "@/rules/aquarius/supernatural/pools";
import type { PrayerPrompt } from "@/rules/aquarius/supernatural/prayer";
import type { PrayerTable } from "@/rules/aquarius/supernatural/tables";
import { rowsOf } from "@/rules/core/rule-tables/lookup";
import { PoolPreview } from "../checks/pool-preview";

export function PrayerScreen({ prompt, answer, busy }: PromptProps<PrayerPrompt>): ReactNode {
  const { t, localized } = useWords();
  const view = useView();
  const [difficulty, setDifficulty] = useState(EASIEST_PRAYER);
  const [modifier, setModifier] = useState(0);
  const sheet = figureIn(view, prompt.characterId ?? "")?.sheet;
  if (!sheet) return null;
  const rows = rowsOf<PrayerTable>(view, "prayers");
  return (
    <>
      <blockquote className="font-serif text-2xl font-bold">{prompt.view.wish}</blockquote>
      <ChoiceGrid
        label={t("prayer.examples")}
        options={rows.map((row) => ({
          value: row.id,
          title: `${localized(row.name)} · ${row.difficulty}`,
        }))}
        value={rows.find((row) => row.difficulty === difficulty)?.id}
        onChange={(id) =>
          setDifficulty(rows.find((row) => row.id === id)?.difficulty ?? difficulty)
        }
      />
      <div className="grid items-end gap-2 @xl:grid-cols-2">
        <NumberField
          label={t("checks.difficulty")}
          min={EASIEST_PRAYER}
          max={1000}
          value={difficulty}
          onChange={setDifficulty}
        />
        <Stepper
          label={t("prayer.modifier")}
          min={-20}
          max={20}
          format={signed}
          value={modifier}
          onChange={setModifier}
        />
      </div>
      <PoolPreview parts={prayerPool(view, sheet, modifier)} difficulty={difficulty} />
      <PinnedActions className="flex-row! *:flex-1">
        <Button formNoValidate busy={busy} onClick={() => answer("refuse")}>
          {t("prayer.refuse")}
        </Button>
        <Button variant="primary" busy={busy} onClick={() => answer({ difficulty, modifier })}>
          {t("prayer.hear", { difficulty })}
        </Button>
      </PinnedActions>
    </>
  );
}
