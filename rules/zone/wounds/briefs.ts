import { defineBrief } from "@/rules/core/prompts/brief";
import { figureIn } from "../characters/cast";
import type { HealingPrompt } from "./healing";
import type { InjuryPrompt } from "./injury";
import { severityName } from "./names";
import type { RepairPrompt } from "./repair";
import { eased } from "../characters/severity";

const injury = defineBrief<InjuryPrompt>(
  "injury",
  ({ attacker, hits, criticals }, { words: { t }, name }) => {
    const roll = t("wounds.rollDice", { dice: hits });
    return {
      title: t("wounds.hits", { attacker, name, hits }),
      facts: [criticals > 0 && t("wounds.criticals", { criticals })],
      answers: [
        { label: roll, answer: { dice: hits, stun: false } },
        { label: `${roll} · ${t("wounds.stun")}`, answer: { dice: hits, stun: true } },
        { label: t("wounds.noWound"), answer: { dice: 0, stun: false } },
      ],
    };
  },
);

const healing = defineBrief<HealingPrompt>("healing", ({ healer, woundId }, asked) => {
  const {
    view,
    words: { t, localized },
    characterId,
    name,
  } = asked;
  const wound = figureIn(view, characterId)?.outward.wounds.find(({ id }) => id === woundId);
  const lighter = wound && eased(wound.severity);
  const ease = lighter && t("wounds.easeTo", { wound: localized(severityName(view, lighter)) });
  return {
    title: t("wounds.treated", { healer, name }),
    facts: [wound && localized(severityName(view, wound.severity))],
    answers: [
      ...(ease ? [{ label: ease, answer: "ease" as const }] : []),
      ...(wound ? [{ label: t("wounds.heal"), answer: "heal" as const }] : []),
      { label: t("wounds.noEffect"), answer: "nothing" },
    ],
  };
});

const repair = defineBrief<RepairPrompt>(
  "repair",
  ({ mender, thing }, { words: { t, localized } }) => ({
    title: t("wounds.repaired", { mender, thing: localized(thing) }),
    answers: [
      { label: t("wounds.mend"), answer: "mend" },
      { label: t("wounds.noEffect"), answer: "nothing" },
    ],
  }),
);

export const briefs = [injury, healing, repair];
