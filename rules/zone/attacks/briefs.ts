import { defineBrief } from "@/rules/core/prompts/brief";
import { figureIn } from "../characters/cast";
import { bonusOf, partsFor, targetFor, usualTarget } from "../checks/odds";
import { fighterIn } from "../fight/lookup";
import type { DefencePrompt } from "./defence";
import type { BlastPrompt } from "./grenade";
import { defenceOdds, guardsAgainst } from "./volley";

const defence = defineBrief<DefencePrompt>("defence", (shown, { view, words, characterId }) => {
  const { attacker, weapon, melee, totals } = shown;
  const { t, localized } = words;
  const { sheet, outward } = figureIn(view, characterId) ?? {};
  const able = outward?.condition === "able" && fighterIn(view, characterId)?.action === true;
  const guards =
    sheet && able
      ? guardsAgainst(melee).map((guard) => ({
          label: t(`attacks.${guard}`),
          answer: guard,
          ...defenceOdds(bonusOf(partsFor(view, sheet, guard)), totals),
        }))
      : [];
  const averages = guards.map(({ label, hits }) =>
    t("attacks.average", { label, hits: Math.round(hits * 10) / 10 }),
  );
  const deed = t(melee ? "attacks.strikes" : "attacks.shoots", {
    name: attacker ?? t("table.someone"),
  });
  return {
    title: t("attacks.underAttack"),
    facts: [
      `${deed}${weapon ? ` (${localized(weapon)})` : ""}: ${totals.join(", ")}`,
      able && t("attacks.threat", { count: totals.length }),
      able && totals.length > 1 && t("attacks.escapeAll", { averages: averages.join("; ") }),
      able && t("attacks.defenceCost"),
    ],
    answers: [
      ...guards.map(({ label, unhurt, answer }) => ({ label, chance: unhurt, answer })),
      { label: t("attacks.takeIt"), answer: "none" },
    ],
  };
});

const blast = defineBrief<BlastPrompt>("blast", ({ total, aimedIds }, asked) => {
  const {
    view,
    words: { t },
    characterId,
    name,
  } = asked;
  const sheet = figureIn(view, characterId)?.sheet;
  const target = usualTarget(view, "grenade");
  const landed = sheet && total >= targetFor(view, sheet, "grenade", target);
  const aimed = aimedIds
    .flatMap((id) => figureIn(view, id) ?? [])
    .filter(({ status }) => status === "active");
  const lists = aimed.length > 0 ? [aimed.map(({ id }) => id), []] : [[]];
  return {
    title: `${t("attacks.thrown", { name, total })}, ${t(landed ? "attacks.onTarget" : "attacks.wide")}`,
    facts: [
      aimed.length > 0 && `${t("attacks.caught")}: ${aimed.map((each) => each.name).join(", ")}`,
    ],
    answers: (landed ? lists : lists.toReversed()).map((victimIds) => ({
      label: t("attacks.explode", { count: victimIds.length }),
      answer: { target, victimIds },
    })),
  };
});

export const briefs = [defence, blast];
