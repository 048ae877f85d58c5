import { z } from "zod";
import { ownCharacter } from "@/rules/core/characters/access";
import { submitCharacter } from "@/rules/core/characters/submit";
import { defineAction, defineCommand } from "@/rules/core/command";
import { LIMITS } from "@/rules/core/limits";
import { phrase } from "@/rules/core/phrase";
import { idSchema, nameSchema } from "@/rules/core/schemas";
import { getRow } from "@/rules/core/rule-tables/lookup";
import { itemSchema } from "@/rules/core/things/item";
import { ATTRIBUTE_NAMES } from "./attributes";
import { MOST } from "./bounds";
import { requireFairStart, sheetFrom } from "./build";
import { noteOnSheet } from "./ruling";
import { attributeSchema, characters, scoreSchema, sheetSchema } from "./sheet";
import type { PerkTable } from "./tables";

const { attributes, perks, grenades, story } = sheetSchema.shape;

export const buildCharacter = defineCommand({
  type: "character.submit",
  who: "player",
  input: {
    characterId: idSchema.optional(),
    name: nameSchema,
    attributes,
    perks: perks.default([]),
    weapons: z.array(idSchema).max(MOST.weapons).default([]),
    grenades: grenades.default(0),
    items: z
      .array(itemSchema.pick({ name: true, grams: true }))
      .max(LIMITS.items)
      .default([]),
    story: story.default(""),
  },
  run(tx, { characterId, name, ...build }) {
    if (!tx.byGm) requireFairStart(tx.view, build);
    submitCharacter(tx, { characterId, name, sheet: sheetFrom(tx.view, build) });
  },
});

export const setAttribute = defineAction({
  type: "attribute.set",
  who: "gm",
  input: { characterId: idSchema, attribute: attributeSchema, score: scoreSchema },
  run(tx, { characterId, attribute, score }) {
    const character = ownCharacter(tx, characters, characterId);
    tx.update(characters, characterId, ({ sheet }) => {
      sheet.attributes[attribute] = score;
    });
    const params = { name: character.name, attribute: ATTRIBUTE_NAMES[attribute], score };
    return noteOnSheet(tx, character, phrase("attribute-set", params));
  },
});

export const setPerk = defineAction({
  type: "perk.set",
  who: "gm",
  input: { characterId: idSchema, perk: idSchema, known: z.boolean() },
  run(tx, { characterId, perk, known }) {
    const character = ownCharacter(tx, characters, characterId);
    const params = {
      name: character.name,
      perk: getRow<PerkTable>(tx.view, "perks", perk).name,
    };
    tx.update(characters, characterId, ({ sheet }) => {
      sheet.perks = [...sheet.perks.filter((id) => id !== perk), ...(known ? [perk] : [])];
    });
    return noteOnSheet(
      tx,
      character,
      known ? phrase("perk-gained", params) : phrase("perk-lost", params),
    );
  },
});

export const setMind = defineAction({
  type: "mind.set",
  who: "gm",
  input: { characterId: idSchema, mindless: z.boolean() },
  run(tx, { characterId, mindless }) {
    const character = ownCharacter(tx, characters, characterId);
    tx.update(characters, characterId, ({ sheet }) => {
      sheet.mindless = mindless;
    });
    const params = { name: character.name, mindless: String(mindless) };
    return noteOnSheet(tx, character, phrase("mind-set", params));
  },
});

export const writeStory = defineAction({
  type: "story.set",
  who: "player",
  input: { characterId: idSchema, story },
  run(tx, input) {
    const { id, name } = ownCharacter(tx, characters, input.characterId);
    tx.update(characters, id, ({ sheet }) => {
      sheet.story = input.story;
    });
    return phrase("story-written", { name });
  },
});
