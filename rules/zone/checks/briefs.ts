import { defineBrief } from "@/rules/core/prompts/brief";
import { figureIn } from "../characters/cast";
import { sidesOf, TEST_NAMES } from "../characters/check-kinds";
import { prospectOf } from "./odds";
import type { CheckPrompt } from "./request";

const check = defineBrief<CheckPrompt>(
  "check",
  (shown, { view, words: { t, localized }, characterId }) => {
    const { test, modifier, question, target } = shown;
    const sheet = figureIn(view, characterId)?.sheet;
    const prospect =
      sheet && target !== null ? prospectOf(view, sheet, { test, modifier, target }) : null;
    return {
      title: `${t("checks.asked")}: ${localized(TEST_NAMES[test])}`,
      facts: [
        question,
        typeof prospect?.target === "number" && `${t("checks.target")} ${prospect.target}`,
      ],
      answers: [
        {
          label: t("checks.roll", { sides: sidesOf(test) }),
          chance: prospect?.chance,
          answer: "roll",
        },
      ],
    };
  },
);

export const briefs = [check];
