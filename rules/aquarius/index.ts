import { both } from "@/rules/core/localized";
import { rowsOf } from "@/rules/core/rule-tables/lookup";
import { defineRuleset } from "@/rules/core/ruleset";
import type { CommandOf } from "@/rules/core/topic";
import type { CoverTable } from "./arms/target-tables";
import { attacksTopic } from "./attacks/topic";
import { BYSTANDER, FOES } from "./development/foes";
import { READY_MADE } from "./development/ready-made";
import { characters } from "./characters/sheet";
import { charactersTopic } from "./characters/topic";
import { chaseTopic } from "./chase/topic";
import { namedTests } from "./checks/named-tests";
import { checksTopic } from "./checks/topic";
import { developmentTopic } from "./development/topic";
import { grenadesTopic } from "./grenades/topic";
import { movesTopic } from "./moves/topic";
import { restedSheet } from "./prep/rested";
import { prepTopic } from "./prep/topic";
import { roundsTopic } from "./rounds/topic";
import { supernaturalTopic } from "./supernatural/topic";
import { armoury } from "./things/armoury";
import { timeTopic } from "./time/topic";
import { wording } from "./wording";
import { damageTopic } from "./damage/topic";
import { canAct } from "./wounds/ability";
import { strideOf } from "./moves/stride";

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
  materials: (view) => rowsOf<CoverTable>(view, "cover"),
  moveAction: (view, route) => strideOf(view, route)?.command ?? null,
  armoury,
  templates: () => [...READY_MADE, ...FOES],
  plainSheet: (reader, locale) => BYSTANDER.sheet(reader, locale),
  namedTests,
  restedSheet,
  isDead: (reader, id) => reader.find(characters, id)?.sheet.life === "dead",
  isDying(reader, id) {
    const sheet = reader.find(characters, id)?.sheet;
    return Boolean(sheet?.dying ?? sheet?.doomed);
  },
  canAct(reader, id) {
    const character = reader.find(characters, id);
    return character !== undefined && canAct(character.sheet);
  },
});

export type AquariusCommand = CommandOf<(typeof TOPICS)[number]>;
