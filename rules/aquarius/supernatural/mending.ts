import { z } from "zod";
import { targetCharacter } from "@/rules/core/characters/access";
import { defineAction } from "@/rules/core/command";
import { phrase } from "@/rules/core/phrase";
import { defineSequel, next } from "@/rules/core/prompts/sequel";
import { refuse } from "@/rules/core/refusal";
import { idSchema, nameSchema } from "@/rules/core/schemas";
import { characters } from "../characters/sheet";
import { addLine, openCard } from "../checks/card";
import type { CheckResult } from "../checks/outcome";
import { requirePool } from "../checks/pool";
import { rollCheck } from "../checks/roll";
import { difficultySchema } from "../checks/terms";
import { readyCharacter } from "../rounds/actions";
import { attend } from "../time/alarms";
import { canEase, lighten } from "../time/healing";
import { requireNotDead } from "../wounds/ability";
import { pyramidIn } from "../wounds/pyramid";
import { mendingDifficulty } from "./pools";
import { exert, faintIfDrained, payForPower, pointsSchema } from "./strain";

const mendingShape = {
  characterId: idSchema,
  patientId: idSchema,
  woundId: idSchema,
  skill: z.enum(["magic", "psychic"]),
};

export const afterMending = defineSequel({
  kind: "mending",
  data: z.object(mendingShape),
  run(tx, { characterId, patientId, woundId, skill }, result: CheckResult) {
    if (result.success && tx.find(characters, patientId)) {
      attend(tx, patientId, (sheet, now) => {
        const eased = lighten(pyramidIn(tx.view), sheet, now, ({ id }) => id === woundId);
        const line = eased.length > 0 ? phrase("wound-mended") : phrase("wound-unmended");
        addLine(tx, result.cardId, line);
      });
    }
    if (skill === "psychic") payForPower(tx, characterId, result);
  },
  cancel(tx, { characterId, skill }) {
    if (skill === "psychic") faintIfDrained(tx, characterId);
  },
});

/** Healing by magic or a psychic power, as the GM allows it: one wound, one row lighter. */
export const mendWound = defineAction({
  type: "wound.mend",
  who: "gm",
  input: {
    ...mendingShape,
    field: nameSchema.nullable().default(null),
    difficulty: difficultySchema,
    points: pointsSchema,
  },
  run(tx, { field, difficulty, points, ...mending }) {
    const character = readyCharacter(tx, mending.characterId);
    const patient = targetCharacter(tx, characters, mending.patientId);
    requireNotDead(patient);
    const wound = patient.sheet.wounds.find(({ id }) => id === mending.woundId);
    if (!wound) refuse("gone", {}, "missing");
    if (!canEase(pyramidIn(tx.view), patient.sheet, wound)) refuse("no-room-below");
    const parts =
      mending.skill === "psychic"
        ? exert(tx, character, field, points)
        : requirePool(tx.view, character, { skill: "magic" });
    const title = wound.burn ? phrase("mends-burn") : phrase("mends-wound");
    rollCheck(tx, openCard(tx, { actor: character, target: patient, title }), {
      character,
      parts,
      difficulty: mendingDifficulty(difficulty, wound),
      then: next(afterMending, mending),
    });
    return phrase("mending-tried", { name: patient.name });
  },
});
