import { both } from "@/rules/core/localized";
import { defineRuleset } from "@/rules/core/ruleset";
import type { CommandOf } from "@/rules/core/topic";
import { attacksTopic } from "./attacks/topic";
import { CREATURES, ORDINARY } from "./characters/creatures";
import { READY_MADE } from "./characters/ready-made";
import { canAct } from "./characters/severity";
import { characters } from "./characters/sheet";
import { charactersTopic } from "./characters/topic";
import { namedTests } from "./checks/named-tests";
import { checksTopic } from "./checks/topic";
import { fightTopic } from "./fight/topic";
import { findsTopic } from "./finds/topic";
import { restedSheet } from "./prep/rested";
import { prepTopic } from "./prep/topic";
import { armoury } from "./things/armoury";
import { wording } from "./wording";
import { woundsTopic } from "./wounds/topic";
import { strideOf } from "./fight/stride";

const TOPICS = [
  charactersTopic,
  checksTopic,
  findsTopic,
  fightTopic,
  attacksTopic,
  woundsTopic,
  prepTopic,
] as const;

export const zone = defineRuleset({
  id: "zone",
  name: both("Zone", "Зона"),
  topics: TOPICS,
  wording,
  moveAction: strideOf,
  armoury,
  templates: () => [...READY_MADE, ...CREATURES],
  plainSheet: (reader, locale) => ORDINARY.sheet(reader, locale),
  namedTests,
  restedSheet,
  isDead: (reader, id) => reader.find(characters, id)?.sheet.condition === "dead",
  isDying: (reader, id) => reader.find(characters, id)?.sheet.condition === "dying",
  canAct(reader, id) {
    const character = reader.find(characters, id);
    return character !== undefined && canAct(character.sheet);
  },
});

export type ZoneCommand = CommandOf<(typeof TOPICS)[number]>;
