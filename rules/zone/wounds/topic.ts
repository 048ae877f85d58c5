import { refuse } from "@/rules/core/refusal";
import { defineTopic } from "@/rules/core/topic";
import { briefs } from "./briefs";
import { healingPrompt, treated, treatWound } from "./healing";
import { injuryCards } from "./inflict";
import { injuryPrompt } from "./injury";
import { repaired, repairPrompt, repairThing } from "./repair";
import { WOUND_RULINGS } from "./rulings";
import { INJURY_DIE, SEVERITIES } from "../characters/severity";
import { knockDown } from "../checks/stun";
import { injuryTable, woundSettings } from "./tables";

export const woundsTopic = defineTopic({
  commands: [treatWound, repairThing, ...WOUND_RULINGS],
  ruleTables: [injuryTable],
  settings: [woundSettings],
  entries: [injuryCards],
  prompts: [injuryPrompt, healingPrompt, repairPrompt],
  briefs,
  sequels: [knockDown, treated, repaired],
  verify(reader) {
    const { rows } = reader.one(injuryTable);
    const tops = SEVERITIES.map((severity) => rows.find(({ id }) => id === severity)?.upTo ?? -1);
    const rising = tops.every((top, index) => top >= (tops[index - 1] ?? 0));
    if (!rising || tops.at(-1) !== INJURY_DIE) refuse("injury-order", { max: INJURY_DIE });
  },
});
