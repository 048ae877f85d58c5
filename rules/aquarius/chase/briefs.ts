import { defineBrief } from "@/rules/core/prompts/brief";
import { chanceOf, poolSize } from "../checks/pool";
import type { AnswerPrompt } from "./answer";
import type { ControlPrompt } from "./control";
import { KMH_PER_CRASH_DIE } from "../vehicles/figures";
import type { AlongsidePrompt } from "./gaps";
import { controlPool, speedDropping } from "./manoeuvre";
import type { ObstaclePrompt, StalematePrompt } from "./obstacle";
import { answerCost, answerWith, attemptAt, bolderThan, obstaclesIn, wheelIn } from "./options";

const MOST_PRESSES = 2;

const answer = defineBrief<AnswerPrompt>(
  "chase-answer",
  ({ carId, manoeuvre: set }, { view, words }) => {
    const { t, localized } = words;
    const seated = wheelIn(view, carId);
    const wheel = seated && { ...seated, extra: answerCost(view, seated.car)?.parts ?? [] };
    const attempts = (
      wheel ? [set, ...bolderThan(view, set)].map((made) => answerWith(wheel, set, made)) : []
    ).filter(({ barred }) => !barred);
    const repeats = attempts.filter(({ manoeuvre }) => manoeuvre === set);
    const presses = attempts
      .filter(({ manoeuvre }) => manoeuvre !== set)
      .sort((a, b) => b.chance - a.chance)
      .slice(0, MOST_PRESSES);
    const speeds = set.gain !== null;
    return {
      title: speeds
        ? t("chase.theySpeedUp")
        : t("chase.theyManoeuvre", { manoeuvre: localized(set.name) }),
      answers: [
        ...repeats.map(({ chance }) => ({
          label: t(speeds ? "chase.speedUpToo" : "chase.repeat"),
          chance,
          answer: { move: "repeat" as const },
        })),
        ...presses.map(({ manoeuvre, chance }) => ({
          label: t("chase.press", { manoeuvre: localized(manoeuvre.name) }),
          chance,
          answer: { move: "press" as const, manoeuvreId: manoeuvre.id },
        })),
        { label: t("chase.dropBack"), answer: { move: "drop-back" } },
      ],
    };
  },
);

const control = defineBrief<ControlPrompt>("chase-control", (shown, { view, words: { t } }) => {
  const { carId, cause, difficulty, speed } = shown;
  const title = t("chase.skid", { cause });
  const wheel = wheelIn(view, carId);
  const dice = Math.floor(speed / KMH_PER_CRASH_DIE);
  if (!wheel) {
    const answers = [{ label: t("chase.noDriver"), answer: {} }];
    return { title, facts: [t("chase.crashCertain", { dice })], answers };
  }
  const parts = controlPool(view, wheel.car, wheel.sheet);
  const roll = t("chase.roll", { dice: poolSize(view, parts), difficulty });
  return {
    title,
    facts: [`${roll} · ${t("chase.crashRisk", { dice })}`],
    answers: [
      { label: t("chase.keepControl"), chance: chanceOf(view, parts, difficulty), answer: {} },
    ],
  };
});

const obstacle = defineBrief<ObstaclePrompt>(
  "chase-obstacle",
  ({ carId, manoeuvre }, { view, words }) => {
    const { t, localized } = words;
    const wheel = wheelIn(view, carId);
    const attempt = wheel && attemptAt(wheel, manoeuvre);
    return {
      title: t("chase.obstacleAhead"),
      facts: [
        attempt && t("chase.roll", { dice: attempt.dice, difficulty: attempt.difficulty }),
        wheel && t("chase.obstacleRisk", { speed: speedDropping(wheel.car, manoeuvre) }),
      ],
      answers: [{ label: localized(manoeuvre.name), chance: attempt?.chance, answer: "roll" }],
    };
  },
);

const alongside = defineBrief<AlongsidePrompt>("chase-alongside", (_, { words: { t } }) => ({
  title: t("chase.alongside.title"),
  answers: [
    { label: t("chase.alongside.fight"), answer: "fight" },
    { label: t("chase.alongside.stop"), answer: "stop" },
    { label: t("chase.alongside.goOn"), answer: "go-on" },
  ],
}));

const stalemate = defineBrief<StalematePrompt>(
  "chase-stalemate",
  (_, { view, words: { t, localized } }) => ({
    title: t("chase.stalemate"),
    answers: [
      { label: t("chase.noObstacle"), answer: { manoeuvreId: null } },
      ...obstaclesIn(view).map(({ id, name }) => ({
        label: localized(name),
        answer: { manoeuvreId: id },
      })),
    ],
  }),
);

export const briefs = [answer, control, obstacle, alongside, stalemate];
