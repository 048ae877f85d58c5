import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useLocalized } from "@/client/i18n/hooks";
import { useView } from "@/client/kit/hooks";
import type { PromptProps } from "@/client/kit/slots/slots";
import { Actions } from "@/client/ui/button";
import { Disclosure } from "@/client/ui/disclosure";
import { OptionCard } from "@/client/ui/option";
import type { AnswerPrompt } from "@/rules/aquarius/chase/answer";
import { RAM } from "@/rules/aquarius/vehicles/figures";
import { speedDropping } from "@/rules/aquarius/chase/manoeuvre";
import {
  answerCost,
  answerWith,
  type Attempt,
  bolderThan,
  wheelIn,
} from "@/rules/aquarius/chase/options";
import { gapAt, type Wheel, wheelParts } from "@/rules/aquarius/chase/options";
import { useDeclaration } from "../rounds/declaration";
import { MoveCard, MoveList, useGapWords } from "./move-card";
import { Windscreen } from "./windscreen";

function Answers(props: PromptProps<AnswerPrompt> & { seated: Wheel }): ReactNode {
  const { prompt, answer, busy, seated } = props;
  const t = useTranslations("chase");
  const localized = useLocalized();
  const gapWords = useGapWords(seated);
  const { view, chase, car } = seated;
  const { input, control } = useDeclaration(car.driverId ?? "", { outOfTurn: true });
  const cost = answerCost(view, car, input.actions);
  const actions = cost ? input.actions : undefined;
  const wheel = { ...seated, extra: cost?.parts ?? [] };
  const set = prompt.view.manoeuvre;
  const manoeuvre = localized(set.name);

  const repeat = answerWith(wheel, set, set);
  const [boldest, ...others] = bolderThan(view, set)
    .map((made) => answerWith(wheel, set, made))
    .sort((a, b) => Number(!b.barred) - Number(!a.barred) || b.chance - a.chance);
  const dropped = speedDropping(car, set);
  const follows = !repeat.barred && repeat.chance >= 0.5;

  function press(attempt: Attempt): ReactNode {
    const manoeuvreId = attempt.manoeuvre.id;
    const gap = gapWords(gapAt(chase, car, attempt.speed));
    return (
      <MoveCard
        key={manoeuvreId}
        attempt={attempt}
        busy={busy}
        title={t("press", { manoeuvre: localized(attempt.manoeuvre.name) })}
        effect={manoeuvreId === RAM ? t("effect.ram", { place: 0 }) : gap}
        onClick={() => answer({ move: "press", manoeuvreId, actions })}
      />
    );
  }

  return (
    <>
      <Windscreen
        wheel={wheel}
        title={set.gain === null ? t("theyManoeuvre", { manoeuvre }) : t("theySpeedUp")}
        parts={wheelParts(wheel)}
      />
      <Actions className="gap-0 pt-0">
        <MoveList>
          <MoveCard
            attempt={repeat}
            title={t(set.gain === null ? "repeat" : "speedUpToo")}
            effect={gapWords(gapAt(chase, car, repeat.speed))}
            primary={follows}
            busy={busy}
            onClick={() => answer({ move: "repeat", actions })}
          />
          {boldest && press(boldest)}
          <OptionCard
            title={t("dropBack")}
            detail={`${t("noRoll")} · ${gapWords(gapAt(chase, car, dropped))}`}
            primary={!follows}
            busy={busy}
            onClick={() => answer({ move: "drop-back" })}
          />
        </MoveList>
        {(others.length > 0 || cost) && (
          <Disclosure summary={t("otherMoves")}>
            {cost && control}
            <MoveList>{others.map(press)}</MoveList>
          </Disclosure>
        )}
      </Actions>
    </>
  );
}

export function AnswerScreen(props: PromptProps<AnswerPrompt>): ReactNode {
  const seated = wheelIn(useView(), props.prompt.view.carId);
  return seated && <Answers {...props} seated={seated} />;
}
