import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useView } from "@/client/kit/hooks";
import type { PromptProps } from "@/client/kit/slots/slots";
import { Actions } from "@/client/ui/button";
import { OptionCard } from "@/client/ui/option";
import { Stepper } from "@/client/ui/stepper";
import type { ControlPrompt } from "@/rules/aquarius/chase/control";
import { KMH_PER_CRASH_DIE } from "@/rules/aquarius/vehicles/figures";
import { controlPool, speedDropping } from "@/rules/aquarius/chase/manoeuvre";
import type { ObstaclePrompt } from "@/rules/aquarius/chase/obstacle";
import { attemptAt, wheelIn } from "@/rules/aquarius/chase/options";
import { chanceOf, poolSize } from "@/rules/aquarius/checks/pool";
import { MoveCard } from "./move-card";
import { Windscreen } from "./windscreen";

const DIFFICULTY_STEP = 5;

export function ControlScreen({ prompt, answer, busy }: PromptProps<ControlPrompt>): ReactNode {
  const t = useTranslations("chase");
  const view = useView();
  const { carId, cause, speed } = prompt.view;
  const [difficulty, setDifficulty] = useState(prompt.view.difficulty);
  const wheel = wheelIn(view, carId);
  const crashDice = Math.floor(speed / KMH_PER_CRASH_DIE);
  if (!wheel) {
    return (
      <OptionCard
        primary
        title={t("noDriver")}
        detail={t("crashCertain", { dice: crashDice })}
        busy={busy}
        onClick={() => answer({})}
      />
    );
  }
  const parts = controlPool(view, wheel.car, wheel.sheet);
  const roll = t("roll", { dice: poolSize(view, parts), difficulty });
  return (
    <>
      <Windscreen wheel={wheel} title={t("skid", { cause })} parts={parts} />
      <Actions className="pt-0">
        {view.viewer.role === "gm" && (
          <Stepper
            label={t("controlDifficulty")}
            value={difficulty}
            onChange={setDifficulty}
            step={DIFFICULTY_STEP}
            max={100}
          />
        )}
        <OptionCard
          primary
          title={t("keepControl")}
          detail={`${roll} · ${t("crashRisk", { dice: crashDice })}`}
          chance={chanceOf(view, parts, difficulty)}
          busy={busy}
          onClick={() => answer({ difficulty })}
        />
      </Actions>
    </>
  );
}

export function ObstacleScreen({ prompt, answer, busy }: PromptProps<ObstaclePrompt>): ReactNode {
  const t = useTranslations("chase");
  const { carId, manoeuvre } = prompt.view;
  const wheel = wheelIn(useView(), carId);
  if (!wheel) return null;
  const attempt = { ...attemptAt(wheel, manoeuvre), barred: null };
  return (
    <>
      <Windscreen wheel={wheel} title={t("obstacleAhead")} parts={attempt.parts} />
      <Actions>
        <MoveCard
          primary
          attempt={attempt}
          effect={t("obstacleRisk", { speed: speedDropping(wheel.car, manoeuvre) })}
          busy={busy}
          onClick={() => answer("roll")}
        />
      </Actions>
    </>
  );
}
