import { type ReactNode, useState } from "react";
import { useView } from "@/client/kit/hooks";
import type { PromptProps } from "@/client/kit/slots/slots";
import { useWords } from "@/client/kit/words";
import { Button } from "@/client/ui/button";
import { Checkbox } from "@/client/ui/fields";
import { Eyebrow, ScreenTitle } from "@/client/ui/headings";
import { PinnedActions } from "@/client/ui/pinned-actions";
import { figureIn } from "@/rules/aquarius/characters/figures";
import { neededFor, poolSize, testName } from "@/rules/aquarius/checks/pool";
import { powerPool, resistancePool } from "@/rules/aquarius/supernatural/pools";
import type { EffortPrompt, TermsPrompt } from "@/rules/aquarius/supernatural/psychic";
import { canAct } from "@/rules/aquarius/wounds/ability";
import { chanceToBeat } from "@/rules/dice/pool-odds";
import { DifficultyPicker } from "../checks/difficulty-picker";
import { PoolPreview } from "../checks/pool-preview";
import { Points } from "./points";

export function TermsScreen({ prompt, answer, busy }: PromptProps<TermsPrompt>): ReactNode {
  const { t, localized } = useWords();
  const view = useView();
  const { field, intent, targetId, extra } = prompt.view;
  const [difficulty, setDifficulty] = useState(15);
  const [resists, setResists] = useState(true);
  const sheet = figureIn(view, prompt.characterId ?? "")?.sheet;
  const target = figureIn(view, targetId ?? "");
  if (!sheet) return null;
  const parts = [...powerPool(view, sheet, field), ...extra];
  const resistance =
    target?.sheet && canAct(target.sheet)
      ? poolSize(view, resistancePool(view, target.sheet, field))
      : null;
  const resisted = resists && resistance !== null;
  return (
    <>
      <Eyebrow>
        {[localized(testName(view, { skill: "psychic", field })), target?.name]
          .filter(Boolean)
          .join(" → ")}
      </Eyebrow>
      <blockquote className="font-serif text-2xl font-bold">{intent}</blockquote>
      <DifficultyPicker value={difficulty} onChange={setDifficulty} />
      {target && resistance !== null && (
        <Checkbox
          label={t("psychic.resists", { name: target.name, dice: resistance })}
          checked={resists}
          onChange={setResists}
        />
      )}
      <PoolPreview
        parts={parts}
        difficulty={difficulty}
        chance={
          resisted
            ? chanceToBeat(poolSize(view, parts), resistance, {
                floor: neededFor(view, difficulty),
              })
            : null
        }
      />
      <PinnedActions className="flex-row! *:flex-1">
        <Button formNoValidate busy={busy} onClick={() => answer("refuse")}>
          {t("psychic.refuse")}
        </Button>
        <Button variant="primary" busy={busy} onClick={() => answer({ difficulty, resisted })}>
          {t("psychic.allow", { difficulty })}
        </Button>
      </PinnedActions>
    </>
  );
}

export function EffortScreen({ prompt, answer, busy }: PromptProps<EffortPrompt>): ReactNode {
  const { t, localized } = useWords();
  const view = useView();
  const { field, intent, extra, difficulty, resisted } = prompt.view;
  const [points, setPoints] = useState(0);
  const sheet = figureIn(view, prompt.characterId ?? "")?.sheet;
  if (!sheet) return null;
  const parts = [...powerPool(view, sheet, field, points), ...extra];
  return (
    <>
      <ScreenTitle eyebrow={localized(testName(view, { skill: "psychic", field }))}>
        {t("psychic.howHard")}
      </ScreenTitle>
      <p className="text-quiet">{intent}</p>
      <PoolPreview
        parts={parts}
        difficulty={resisted ? null : difficulty}
        against={resisted ? t("psychic.alsoResisted", { difficulty }) : undefined}
      />
      <Points left={sheet.confidence} value={points} onChange={setPoints} />
      <PinnedActions>
        <Button variant="primary" size="large" busy={busy} onClick={() => answer({ points })}>
          {t("checks.roll", { count: poolSize(view, parts) })}
        </Button>
      </PinnedActions>
    </>
  );
}
