import { defineBrief } from "@/rules/core/prompts/brief";
import { figureIn } from "../characters/figures";
import type { DeathPrompt } from "./doom";
import type { SleepPrompt } from "./sleep";

const death = defineBrief<DeathPrompt>("death", ({ cause }, { words: { t }, name }) => ({
  title: t("time.death.question", { name }),
  facts: [t("time.death.cause", { cause })],
  answers: [
    { label: t("time.death.dies"), answer: "dies" },
    { label: t("time.death.lives"), answer: "lives" },
  ],
}));

const sleep = defineBrief<SleepPrompt>("sleep", (_, { view, words: { t }, characterId }) => {
  const dice = (figureIn(view, characterId)?.sheet?.fatigue ?? 0) + 1;
  return {
    title: t("time.sleep.title"),
    facts: [`${t("time.sleep.pushOn")}: ${t("time.sleep.pushOnHint", { dice })}`],
    answers: [
      { label: t("time.sleep.now"), answer: "sleep" },
      { label: t("time.sleep.pushOn"), answer: "push-on" },
    ],
  };
});

export const briefs = [death, sleep];
