import { z } from "zod";
import { audienceFor } from "@/rules/core/characters/actor";
import { defineAction } from "@/rules/core/command";
import { phrase } from "@/rules/core/phrase";
import { next } from "@/rules/core/prompts/sequel";
import { idSchema } from "@/rules/core/schemas";
import { addLine, openCard } from "../checks/card";
import { base, requirePool } from "../checks/pool";
import { rollCheck } from "../checks/roll";
import { declarationShape, readyCharacter, spendAction } from "../rounds/actions";
import { dealDamage } from "../damage/damage";
import { afterDeed } from "./deed";
import { victimsOf, victimsSchema } from "./hazards";
import { fallDice, jumpDifficulty, JUMPS, LONGEST_FALL, LONGEST_JUMP } from "./heights";

export const makeJump = defineAction({
  type: "jump.roll",
  who: "player",
  input: {
    characterId: idSchema,
    jump: z.enum(JUMPS),
    metres: z.number().min(0.1).max(LONGEST_JUMP),
    ...declarationShape,
  },
  run(tx, { characterId, jump, metres, ...declared }) {
    const character = readyCharacter(tx, characterId);
    const parts = [
      ...requirePool(tx.view, character, { skill: "athletics" }),
      ...spendAction(tx, characterId, declared),
    ];
    const title = phrase("jump", { jump: jump.replace("-", "_"), metres });
    rollCheck(tx, openCard(tx, { actor: character, title }), {
      character,
      parts,
      difficulty: jumpDifficulty(jump, metres),
      then: next(afterDeed, { characterId }),
    });
    return phrase("jumped", { name: character.name });
  },
});

export const takeFall = defineAction({
  type: "hazard.fall",
  who: "gm",
  input: { characterIds: victimsSchema, metres: z.number().min(0.1).max(LONGEST_FALL) },
  run(tx, { characterIds, metres }) {
    const victims = victimsOf(tx, characterIds);
    const dice = fallDice(tx.view, metres);
    for (const target of victims) {
      const title = phrase("fall", { metres });
      const cardId = openCard(tx, { actor: null, target, title, audience: audienceFor(target) });
      if (dice === 0) addLine(tx, cardId, phrase("fall-harmless"));
      else dealDamage(tx, cardId, { targetId: target.id, parts: [base("fall", dice, "fall")] });
    }
    return phrase("fall", { metres });
  },
});
