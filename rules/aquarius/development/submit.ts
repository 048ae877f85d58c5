import { z } from "zod";
import { submitCharacter } from "@/rules/core/characters/submit";
import { defineCommand } from "@/rules/core/command";
import { idSchema, nameSchema } from "@/rules/core/schemas";
import { armed } from "../arms/arms";
import { startingRounds } from "../arms/rounds";
import { weaponSchema } from "../characters/gear";
import { newSheet } from "../characters/blank";
import { faultsIn } from "./build";
import { xpLeft } from "./prices";
import { sheetSchema } from "../characters/sheet";
import { withSkill } from "../characters/skills";

const distinct = (ids: string[]): string[] => [...new Set(ids)];
const { attributes, skills, traits, ownTraits, belongings, armour, rituals } = sheetSchema.shape;

const buildSchema = z.strictObject({
  attributes,
  skills: skills.default([]),
  traits: traits.default([]),
  ownTraits: ownTraits.default([]),
  weapons: z
    .array(weaponSchema.pick({ type: true, row: true }))
    .max(30)
    .default([]),
  belongings: belongings.default(""),
  armour,
  rituals,
});

/** Hands a made character to the GM. What is left of the budget carries into play. */
export const submit = defineCommand({
  type: "character.submit",
  who: "player",
  input: { characterId: idSchema.optional(), name: nameSchema, build: buildSchema },
  run(tx, { characterId, name, build: given }) {
    const view = tx.seenBy(tx.sender);
    const build = { ...given, traits: distinct(given.traits), rituals: distinct(given.rituals) };
    const [fault] = faultsIn(view, build);
    if (fault) throw fault;
    const sheet = newSheet({
      ...build,
      skills: build.skills.reduce(withSkill, []),
      weapons: armed(view, build.weapons),
      items: startingRounds(view, build.weapons),
      xp: xpLeft(view, build),
    });
    submitCharacter(tx, { characterId, name, sheet });
  },
});
