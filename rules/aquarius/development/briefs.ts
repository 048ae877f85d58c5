import { defineBrief } from "@/rules/core/prompts/brief";
import type { TrainingPrompt } from "./advancement";
import { ATTRIBUTE_NAMES } from "../characters/attributes";
import { figureIn } from "../characters/figures";
import { nextAttributePrice } from "./prices";

const training = defineBrief<TrainingPrompt>("training", ({ attribute, level }, asked) => {
  const {
    view,
    words: { t, localized },
    characterId,
    name,
  } = asked;
  const price = nextAttributePrice(view, level - 1);
  const sheet = figureIn(view, characterId)?.sheet;
  const possible = sheet?.attributes[attribute] === level - 1 && sheet.xp >= price;
  return {
    title: t("training.eyebrow", { name }),
    facts: [
      `${localized(ATTRIBUTE_NAMES[attribute])} ${level - 1} → ${level}: ${t("training.cost", { price })}`,
    ],
    answers: [
      ...(possible ? [{ label: t("training.confirm"), answer: "confirm" as const }] : []),
      { label: t("training.decline"), answer: "decline" },
    ],
  };
});

export const briefs = [training];
