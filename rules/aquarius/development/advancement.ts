import { z } from "zod";
import { actingCharacter } from "@/rules/core/characters/access";
import { privateTo } from "@/rules/core/characters/actor";
import { defineAction } from "@/rules/core/command";
import { announce } from "@/rules/core/entries/notice";
import type { Localized } from "@/rules/core/localized";
import { phrase } from "@/rules/core/phrase";
import { ask, promptsOf } from "@/rules/core/prompts/ask";
import { definePrompt } from "@/rules/core/prompts/kind";
import { refuse } from "@/rules/core/refusal";
import { idSchema } from "@/rules/core/schemas";
import type { Transaction } from "@/rules/core/transaction";
import { getRow } from "@/rules/core/rule-tables/lookup";
import { requireNotDead } from "../wounds/ability";
import { ATTRIBUTE_NAMES, type Attribute } from "../characters/attributes";
import { skillFault } from "./build";
import { changeXp } from "../characters/ledger";
import { nextAttributePrice, nextSkillPrice } from "./prices";
import {
  attributeSchema,
  characters,
  type Figure,
  levelSchema,
  skillSchema,
} from "../characters/sheet";
import type { SkillTable } from "../characters/skill-table";
import { fieldOf, sameSkill, skillName, withSkill } from "../characters/skills";
import { characterSettings } from "../characters/tables";

/** A purchase names the level that it buys, so two taps buy one point. */
function requireNextLevel(tx: Transaction, what: Localized, now: number, wanted: number): void {
  if (wanted !== now + 1) refuse("not-next-level", { what, level: now }, "conflict");
  const cap = tx.one(characterSettings).levelCap;
  if (wanted > cap) refuse("level-too-high", { what, cap });
}

function pay(
  tx: Transaction,
  character: Figure,
  what: Localized,
  level: number,
  price: number,
): void {
  changeXp(tx, character.id, -price, phrase("xp-for-level", { what, level }));
  const raised = phrase("level-raised", { name: character.name, what, level, price });
  announce(tx, raised, { tone: "good", audience: privateTo(character) });
}

export const raiseSkill = defineAction({
  type: "skill.raise",
  who: "player",
  input: { characterId: idSchema, ...skillSchema.shape },
  run(tx, { characterId, skill: id, field, level, style }) {
    const character = actingCharacter(tx, characters, characterId);
    requireNotDead(character);
    const row = getRow<SkillTable>(tx.view, "skills", id);
    const held = character.sheet.skills.find((skill) => sameSkill(skill, { skill: id, field }));
    const raised = { skill: id, field: fieldOf(field), level, style: held?.style ?? style };
    const fault = skillFault(tx.view, raised);
    if (fault) throw fault;
    const what = skillName(row, raised.field);
    requireNextLevel(tx, what, held?.level ?? 0, level);
    pay(tx, character, what, level, nextSkillPrice(row, level - 1));
    tx.update(
      characters,
      characterId,
      ({ sheet }) => void (sheet.skills = withSkill(sheet.skills, raised)),
    );
    return phrase("level-bought", { name: character.name, what, level });
  },
});

function train(tx: Transaction, characterId: string, attribute: Attribute, level: number): void {
  const character = tx.get(characters, characterId);
  const what = ATTRIBUTE_NAMES[attribute];
  requireNextLevel(tx, what, character.sheet.attributes[attribute], level);
  pay(tx, character, what, level, nextAttributePrice(tx.view, level - 1));
  tx.update(characters, characterId, ({ sheet }) => {
    sheet.attributes[attribute] = level;
    if (attribute === "luck" || attribute === "confidence") {
      sheet[attribute] = Math.min(level, sheet[attribute] + 1);
    }
  });
}

/** The xp is spent only when the GM confirms the long training. */
export const trainingPrompt = definePrompt({
  kind: "training",
  data: z.object({ characterId: idSchema, attribute: attributeSchema, level: levelSchema }),
  answer: z.enum(["confirm", "decline"]),
  view: ({ attribute, level }) => ({ attribute, level }),
  fallback: () => "decline" as const,
  resolve(tx, { characterId, attribute, level }, answer) {
    if (answer === "confirm") {
      train(tx, characterId, attribute, level);
      return;
    }
    const character = tx.get(characters, characterId);
    const params = { name: character.name, what: ATTRIBUTE_NAMES[attribute] };
    announce(tx, phrase("training-declined", params), { audience: privateTo(character) });
  },
});
export type TrainingPrompt = typeof trainingPrompt;

export const raiseAttribute = defineAction({
  type: "attribute.raise",
  who: "player",
  input: { characterId: idSchema, attribute: attributeSchema, level: levelSchema },
  run(tx, { characterId, attribute, level }) {
    const character = actingCharacter(tx, characters, characterId);
    const { name, sheet } = character;
    const what = ATTRIBUTE_NAMES[attribute];
    requireNotDead(character);
    requireNextLevel(tx, what, sheet.attributes[attribute], level);
    const price = nextAttributePrice(tx.view, level - 1);
    if (price > sheet.xp) refuse("not-enough-xp", { name, price, xp: sheet.xp });
    if (tx.byGm) train(tx, characterId, attribute, level);
    else if (promptsOf(tx, trainingPrompt).some((open) => open.characterId === characterId)) {
      refuse("already-training", { name }, "conflict");
    } else {
      ask(tx, trainingPrompt, {
        characterId,
        forGm: true,
        data: { characterId, attribute, level },
      });
    }
    return phrase("level-bought", { name, what, level });
  },
});
