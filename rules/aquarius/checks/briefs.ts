import { defineBrief } from "@/rules/core/prompts/brief";
import { chanceToReach } from "@/rules/dice/pool-odds";
import { figureIn } from "../characters/figures";
import type { LuckPrompt } from "./luck";
import { chanceOf, modifier, poolFor, poolSize } from "./pool";
import type { RequestPrompt } from "./request";
import { totalOf } from "./total";

const request = defineBrief<RequestPrompt>("check", (shown, { view, words, characterId }) => {
  const { name, test, question, difficulty, opposed } = shown;
  const { t, localized } = words;
  const sheet = figureIn(view, characterId)?.sheet;
  const parts = [
    ...(sheet ? poolFor(view, sheet, test) : []),
    ...modifier("circumstances", shown.modifier, "pool-size"),
  ];
  const known = opposed ? null : difficulty;
  return {
    title: `${t("checks.gmAsks")}: ${localized(name)}`,
    facts: [question, known !== null && `${t("checks.difficulty")} ${known}`],
    answers: [
      {
        label: t("checks.roll", { count: poolSize(view, parts) }),
        chance: known === null ? null : chanceOf(view, parts, known),
        answer: "roll",
      },
    ],
  };
});

const luck = defineBrief<LuckPrompt>(
  "luck",
  (shown, { view, words: { t, phrase }, characterId }) => {
    const { title, defending, boosts, target, second } = shown;
    const sheet = figureIn(view, characterId)?.sheet;
    const total = totalOf(shown);
    const short = target && target.needed - total;
    const needsBoth = short !== null && short > 6;
    const left = (["luck", "xp"] as const).flatMap((source) => {
      const points = sheet?.[source] ?? 0;
      const used = boosts.some((boost) => boost.source === source);
      return used || points === 0 ? [] : { source, left: points - 1 };
    });
    const deed = defending ? t("checks.opposing", { deed: phrase(title) }) : phrase(title);
    return {
      title: short === null ? t("checks.notEnough") : t("checks.short", { short }),
      facts: [
        `${deed}: ${total} ${t("checks.vs", { number: target?.against ?? "?" })}`,
        ...left.map(
          (each) => `${t(`checks.buy.${each.source}`)}: ${t(`checks.cost.${each.source}`, each)}`,
        ),
        needsBoth && t("checks.needsBoth"),
      ],
      answers: [
        ...left.map(({ source }) => ({
          label: t(`checks.buy.${source}`),
          chance: short === null ? null : chanceToReach(needsBoth ? 2 : 1, short),
          answer: source,
        })),
        { label: t(second ? "checks.leaveIt" : "checks.accept"), answer: "accept" },
      ],
    };
  },
);

export const briefs = [request, luck];
