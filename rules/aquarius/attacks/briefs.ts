import { defineBrief } from "@/rules/core/prompts/brief";
import { chanceOf, poolSize } from "../checks/pool";
import { planDefence } from "../rounds/action-plan";
import { fighterIn } from "../rounds/order";
import {
  chanceAgainst,
  defenceByStandingOrder,
  defenceObstacle,
  defencePool,
  defencesAgainst,
} from "./defence-plan";
import type { DefencePrompt } from "./exchange";

const defence = defineBrief<DefencePrompt>("defence", (shown, { view, words, characterId }) => {
  const { kind, title, attacker, pools, difficulty } = shown;
  const { t, phrase } = words;
  const { actions } = defenceByStandingOrder(view, characterId, kind);
  const open = defenceObstacle(view, characterId) ? [] : defencesAgainst(kind);
  const defences = open.map((defence) => ({
    defence,
    parts: defencePool(view, characterId, defence, actions),
  }));
  const cost = planDefence(view, characterId).after?.unplanned ? "borrowed" : "planned";
  const pool = ({ defence, parts }: (typeof defences)[number]): string =>
    `${t(`attacks.defencePool.${defence}`)}: ${poolSize(view, parts)}d6`;
  return {
    title: t("attacks.attacked", { kind }),
    facts: [
      `${attacker?.name ?? t("table.someone")} · ${phrase(title)}`,
      ...defences.map(pool),
      open.length > 0 && fighterIn(view, characterId) && t(`attacks.defenceCost.${cost}`),
      pools && t("attacks.chanceIsMiss"),
    ],
    answers: [
      ...defences.map(({ defence, parts }) => ({
        label: t(`attacks.defence.${defence}`),
        chance: pools && 1 - chanceAgainst(view, { ...pools, difficulty }, parts),
        answer: { defence, actions },
      })),
      {
        label: t("attacks.defence.none"),
        chance: pools && 1 - chanceOf(view, pools.still, difficulty),
        answer: { defence: "none" },
      },
    ],
  };
});

export const briefs = [defence];
