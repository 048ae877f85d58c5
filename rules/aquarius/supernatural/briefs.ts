import { defineBrief } from "@/rules/core/prompts/brief";
import { rowsOf } from "@/rules/core/rule-tables/lookup";
import { figureIn } from "../characters/figures";
import { levelOf } from "../characters/skills";
import { chanceOf, poolSize, testName } from "../checks/pool";
import type { DifficultyTable } from "../checks/tables";
import { planDefence } from "../rounds/action-plan";
import { canAct } from "../wounds/ability";
import type { HelpPrompt } from "./elements";
import { EASIEST_PRAYER, powerPool } from "./pools";
import type { PrayerPrompt } from "./prayer";
import type { EffortPrompt, TermsPrompt } from "./psychic";
import type { PrayerTable } from "./tables";

const MOST_DIFFICULTIES = 6;
const MOST_POINTS = 3;

function difficultiesOf(rows: readonly { difficulty: number }[], least = 0): number[] {
  const all = new Set(rows.map(({ difficulty }) => difficulty));
  return [...all].filter((each) => each >= least).slice(0, MOST_DIFFICULTIES);
}

const help = defineBrief<HelpPrompt>(
  "ritual-help",
  ({ leader, element }, { view, words, characterId }) => {
    const { t, localized } = words;
    const sheet = figureIn(view, characterId)?.sheet;
    const able =
      sheet &&
      canAct(sheet) &&
      levelOf(sheet, "magic") > 0 &&
      !planDefence(view, characterId).obstacle;
    const { price } = element;
    return {
      title: t("rituals.asksHelp", { name: leader?.name ?? t("table.someone") }),
      facts: [
        localized(element.text),
        price === null ? t("rituals.withoutYouFails") : t("rituals.withoutYou", { price }),
      ],
      answers: [
        ...(able ? [{ label: t("rituals.help"), answer: "help" as const }] : []),
        { label: t("rituals.decline"), answer: "decline" },
      ],
    };
  },
);

const prayer = defineBrief<PrayerPrompt>(
  "prayer",
  ({ wish }, { view, words: { t, phrase }, name }) => ({
    title: `${name} ${phrase({ code: "prays" })}`,
    facts: [wish],
    answers: [
      ...difficultiesOf(rowsOf<PrayerTable>(view, "prayers"), EASIEST_PRAYER).map((difficulty) => ({
        label: t("prayer.hear", { difficulty }),
        answer: { difficulty, modifier: 0 },
      })),
      { label: t("prayer.refuse"), answer: "refuse" },
    ],
  }),
);

const terms = defineBrief<TermsPrompt>(
  "psychic-terms",
  ({ field, intent, targetId }, { view, words }) => {
    const { t, localized } = words;
    const target = figureIn(view, targetId ?? "");
    const power = localized(testName(view, { skill: "psychic", field }));
    return {
      title: target ? `${power} → ${target.name}` : power,
      facts: [intent],
      answers: [
        ...difficultiesOf(rowsOf<DifficultyTable>(view, "difficulties")).map((difficulty) => ({
          label: t("psychic.allow", { difficulty }),
          answer: { difficulty, resisted: target !== undefined },
        })),
        { label: t("psychic.refuse"), answer: "refuse" },
      ],
    };
  },
);

/** The points that could bring a faint are spent only at the table, whose screen warns of it. */
const effort = defineBrief<EffortPrompt>(
  "psychic-effort",
  (shown, { view, words: { t }, characterId }) => {
    const { field, intent, extra, difficulty, resisted } = shown;
    const sheet = figureIn(view, characterId)?.sheet;
    const most = Math.min(MOST_POINTS, Math.max(0, (sheet?.confidence ?? 0) - 2));
    return {
      title: t("psychic.howHard"),
      facts: [
        intent,
        `${t("checks.difficulty")} ${resisted ? t("psychic.alsoResisted", { difficulty }) : difficulty}`,
      ],
      answers: Array.from({ length: most + 1 }, (_, points) => {
        const parts = [...(sheet ? powerPool(view, sheet, field, points) : []), ...extra];
        const roll = t("checks.roll", { count: poolSize(view, parts) });
        return {
          label: points === 0 ? roll : `${t("psychic.spend")}: ${points}`,
          chance: chanceOf(view, parts, difficulty),
          answer: { points },
        };
      }),
    };
  },
);

export const briefs = [help, prayer, terms, effort];
