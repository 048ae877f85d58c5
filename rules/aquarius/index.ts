import { both } from "@/rules/core/localized";
import { defineRuleset } from "@/rules/core/ruleset";
import type { CommandOf } from "@/rules/core/topic";
import { attacksTopic } from "./attacks/topic";
import { BYSTANDER, FOES } from "./development/foes";
import { READY_MADE } from "./development/ready-made";
import { characters } from "./characters/sheet";
import { charactersTopic } from "./characters/topic";
import { chaseTopic } from "./chase/topic";
import { checksTopic } from "./checks/topic";
import { developmentTopic } from "./development/topic";
import { grenadesTopic } from "./grenades/topic";
import { movesTopic } from "./moves/topic";
import { prepTopic } from "./prep/topic";
import { roundsTopic } from "./rounds/topic";
import { supernaturalTopic } from "./supernatural/topic";
import { timeTopic } from "./time/topic";
import { wording } from "./wording";
import { damageTopic } from "./damage/topic";
import { canAct } from "./wounds/ability";

const TOPICS = [
  checksTopic,
  charactersTopic,
  developmentTopic,
  damageTopic,
  roundsTopic,
  attacksTopic,
  grenadesTopic,
  movesTopic,
  chaseTopic,
  timeTopic,
  supernaturalTopic,
  prepTopic,
] as const;

export const aquarius = defineRuleset({
  id: "aquarius",
  name: both("Aquarius", "Водолей"),
  topics: TOPICS,
  wording,
  templates: () => [...READY_MADE, ...FOES],
  plainSheet: (reader, locale) => BYSTANDER.sheet(reader, locale),
  isDead: (reader, id) => reader.find(characters, id)?.sheet.life === "dead",
  canAct(reader, id) {
    const character = reader.find(characters, id);
    return character !== undefined && canAct(character.sheet);
  },
});

export type AquariusCommand = CommandOf<(typeof TOPICS)[number]>;
