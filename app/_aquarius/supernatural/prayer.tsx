import { type ReactNode, useState } from "react";
import { useView } from "@/app/_table/hooks";
import type { CharacterProps, PromptProps } from "@/app/_table/slots";
import { useWords } from "@/app/_table/words";
import { Actions, Button } from "@/app/_ui/button";
import { ChoiceGrid } from "@/app/_ui/choices";
import { NumberField, TextArea } from "@/app/_ui/fields";
import { percent, signed } from "@/app/_ui/figures";
import { Stepper } from "@/app/_ui/stepper";
import { figureIn } from "@/rules/aquarius/characters/figures";
import type { FigureView } from "@/rules/aquarius/characters/sheet";
import { chanceOf } from "@/rules/aquarius/checks/pool";
import { EASIEST_PRAYER, prayerPool } from "@/rules/aquarius/supernatural/pools";
import type { PrayerPrompt } from "@/rules/aquarius/supernatural/prayer";
import type { PrayerTable } from "@/rules/aquarius/supernatural/tables";
import { LIMITS } from "@/rules/core/limits";
import { rowsOf } from "@/rules/core/tables/lookup";
import { PoolChips } from "../checks/pool-chips";
import { PoolPreview } from "../checks/pool-preview";
import { Submit } from "../controls/submit";
import { useDeclaration } from "../rounds/declaration";

export function PrayerForm({
  character,
  onClose,
}: CharacterProps<FigureView> & { onClose: () => void }): ReactNode {
  const { t, localized } = useWords();
  const view = useView();
  const { plan, input, reason } = useDeclaration(character.id, { whole: true });
  const [wish, setWish] = useState("");
  if (!character.sheet) return null;
  const parts = prayerPool(view, character.sheet);

  return (
    <>
      <TextArea
        label={t("prayer.wish")}
        hint={t("prayer.wishHint")}
        maxLength={LIMITS.line}
        value={wish}
        onChange={setWish}
      />
      <PoolChips parts={parts} />
      <ul aria-label={t("prayer.examples")} className="text-sm">
        {rowsOf<PrayerTable>(view, "prayers").map(({ id, name, difficulty }) => (
          <li key={id} className="flex gap-3 border-t py-1">
            <span className="min-w-0 flex-1">{localized(name)}</span>{" "}
            <span className="text-quiet">{difficulty}</span>{" "}
            <strong className="w-11 text-right">
              {percent(chanceOf(view, parts, difficulty))}
            </strong>
          </li>
        ))}
      </ul>
      {plan.after && <p className="text-sm text-amber">{t("prayer.wholeRound")}</p>}
      <Submit
        command={
          wish.trim() ? { type: "prayer.offer", characterId: character.id, wish, ...input } : null
        }
        reason={reason}
        onDone={onClose}
      >
        {t("prayer.offer")}
      </Submit>
    </>
  );
}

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
      <div className="grid items-end gap-2 wide:grid-cols-2">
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
      <Actions className="flex-row *:flex-1">
        <Button busy={busy} onClick={() => answer("refuse")}>
          {t("prayer.refuse")}
        </Button>
        <Button variant="primary" busy={busy} onClick={() => answer({ difficulty, modifier })}>
          {t("prayer.hear", { difficulty })}
        </Button>
      </Actions>
    </>
  );
}
