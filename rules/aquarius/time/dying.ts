import { z } from "zod";
import { targetCharacter } from "@/rules/core/characters/access";
import { audienceFor } from "@/rules/core/characters/actor";
import { defineAction } from "@/rules/core/command";
import { announce } from "@/rules/core/entries/notice";
import { phrase } from "@/rules/core/phrase";
import { defineSequel, next } from "@/rules/core/prompts/sequel";
import { refuse } from "@/rules/core/refusal";
import { idSchema } from "@/rules/core/schemas";
import type { Table } from "@/rules/core/table";
import { characters, type Figure } from "../characters/sheet";
import { addLine, openCard } from "../checks/card";
import type { CheckResult } from "../checks/outcome";
import { rollCheck } from "../checks/roll";
import { declarationShape, readyCharacter, spendAction } from "../rounds/actions";
import { requireNone } from "../rounds/obstacle";
import { endTurnIfSpent } from "../rounds/turns";
import { aidObstacle, aidPool } from "./aid";
import { attend } from "./alarms";
import { woundDifficulty } from "./healing";

function dyingPatient(table: Table, id: string): Figure {
  const patient = targetCharacter(table, characters, id);
  if (!patient.sheet.dying) refuse("not-dying", { name: patient.name }, "conflict");
  if (patient.sheet.doomed) refuse("past-help", { name: patient.name }, "conflict");
  return patient;
}

function stabilise(table: Table, id: string): void {
  attend(table, id, (sheet) => void (sheet.stable = true));
}

export const afterAid = defineSequel({
  kind: "first-aid",
  data: z.object({ helperId: idSchema, patientId: idSchema }),
  run(table, { helperId, patientId }, { cardId, success }: CheckResult) {
    if (success && table.find(characters, patientId)?.sheet.dying) {
      stabilise(table, patientId);
      addLine(table, cardId, phrase("aid-worked"));
    }
    endTurnIfSpent(table, helperId);
  },
});

export const giveAid = defineAction({
  type: "dying.aid",
  who: "player",
  input: { characterId: idSchema, patientId: idSchema, ...declarationShape },
  run(table, { characterId, patientId, ...declared }) {
    const helper = readyCharacter(table, characterId);
    const patient = dyingPatient(table, patientId);
    requireNone(aidObstacle(table.view, helper.sheet, helper.name));
    const parts = [
      ...aidPool(table.view, helper.sheet),
      ...spendAction(table, helper.id, declared),
    ];
    attend(table, helper.id, (sheet, now) => void (sheet.aidedAt = now));
    const cardId = openCard(table, { actor: helper, target: patient, title: phrase("first-aid") });
    rollCheck(table, cardId, {
      character: helper,
      parts,
      difficulty: woundDifficulty(patient.sheet),
      then: next(afterAid, { helperId: helper.id, patientId }),
    });
    return phrase("aid-given", { name: patient.name });
  },
});

/** The GM stops the dying with no roll: an ambulance has come. */
export const stopDying = defineAction({
  type: "dying.end",
  who: "gm",
  input: { characterId: idSchema },
  run(table, { characterId }) {
    const patient = dyingPatient(table, characterId);
    stabilise(table, characterId);
    const news = phrase("stabilised", { name: patient.name });
    announce(table, news, { tone: "ruling", audience: audienceFor(patient) });
    return news;
  },
});
