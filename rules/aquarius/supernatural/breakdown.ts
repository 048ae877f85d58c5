import { z } from "zod";
import { targetCharacter } from "@/rules/core/characters/access";
import { defineAction } from "@/rules/core/command";
import { GMS_ONLY } from "@/rules/core/entries/kind";
import { announce } from "@/rules/core/entries/notice";
import { phrase } from "@/rules/core/phrase";
import { defineSequel, next } from "@/rules/core/prompts/sequel";
import { refuse } from "@/rules/core/refusal";
import { idSchema } from "@/rules/core/schemas";
import { characters } from "../characters/sheet";
import { hasTrait } from "../characters/traits";
import { addLine, openCard } from "../checks/card";
import type { CheckResult } from "../checks/outcome";
import { poolFor } from "../checks/pool";
import { rollCheck } from "../checks/roll";
import { difficultySchema } from "../checks/terms";
import { requireAble } from "../wounds/ability";
import { drain } from "./strain";

const nearbySchema = z.array(idSchema).max(100);

export const afterStress = defineSequel({
  kind: "psychic-stress",
  data: z.object({ characterId: idSchema, nearbyIds: nearbySchema }),
  run(tx, { characterId, nearbyIds }, { cardId, success }: CheckResult) {
    if (success) return;
    drain(tx, characterId, 0);
    const nearby = nearbyIds.flatMap((id) => tx.find(characters, id) ?? []);
    const victim = nearby[nearby.length > 1 ? tx.dice.roll(nearby.length) - 1 : 0];
    if (victim && !victim.hidden)
      addLine(tx, cardId, phrase("power-strikes", { name: victim.name }));
    else addLine(tx, cardId, phrase("power-loose"));
    if (victim?.hidden) {
      announce(tx, phrase("power-strikes", { name: victim.name }), { audience: GMS_ONLY });
    }
  },
});

/** The GM calls for it. On a failure the power fires at one of `nearbyIds`, picked by a die. */
export const stressPsychic = defineAction({
  type: "psychic.stress",
  who: "gm",
  input: {
    characterId: idSchema,
    difficulty: difficultySchema,
    nearbyIds: nearbySchema.default([]),
  },
  run(tx, { characterId, difficulty, nearbyIds: given }) {
    const character = targetCharacter(tx, characters, characterId);
    const { name, sheet } = character;
    requireAble(character);
    if (!hasTrait(sheet, "uncontrolled")) refuse("power-under-control", { name });
    const nearbyIds = [...new Set(given)].map((id) => targetCharacter(tx, characters, id).id);
    rollCheck(tx, openCard(tx, { actor: character, title: phrase("holds-power-in") }), {
      character,
      parts: poolFor(tx.view, sheet, { attribute: "confidence" }),
      difficulty,
      then: next(afterStress, { characterId, nearbyIds }),
    });
    return phrase("psychic-stressed", { name });
  },
});
