import { z } from "zod";
import { targetCharacter } from "@/rules/core/characters/access";
import { audienceFor } from "@/rules/core/characters/actor";
import { defineAction } from "@/rules/core/command";
import { announce } from "@/rules/core/entries/notice";
import { phrase } from "@/rules/core/phrase";
import { defineSequel, next } from "@/rules/core/prompts/sequel";
import { refuse } from "@/rules/core/refusal";
import { idSchema } from "@/rules/core/schemas";
import type { Transaction } from "@/rules/core/transaction";
import { characters, type Figure } from "../characters/sheet";
import { addLine, openCard } from "../checks/card";
import type { CheckResult } from "../checks/outcome";
import { rollCheck } from "../checks/roll";
import { REACH } from "../positions/spot";
import { declarationShape, readyCharacter, spendAction } from "../rounds/actions";
import { requireNone } from "../rounds/obstacle";
import { reachObstacle } from "../rounds/reach";
import { endTurnIfSpent } from "../rounds/turns";
import { aidObstacle, aidPool } from "./aid";
import { attend } from "./alarms";
import { woundDifficulty } from "./healing";

function dyingPatient(tx: Transaction, id: string): Figure {
  const patient = targetCharacter(tx, characters, id);
  if (!patient.sheet.dying) refuse("not-dying", { name: patient.name }, "conflict");
  if (patient.sheet.doomed) refuse("past-help", { name: patient.name }, "conflict");
  return patient;
}

function stabilise(tx: Transaction, id: string): void {
  attend(tx, id, (sheet) => void (sheet.stable = true));
}

export const afterAid = defineSequel({
  kind: "first-aid",
  data: z.object({ helperId: idSchema, patientId: idSchema }),
  run(tx, { helperId, patientId }, { cardId, success }: CheckResult) {
    if (success && tx.find(characters, patientId)?.sheet.dying) {
      stabilise(tx, patientId);
      addLine(tx, cardId, phrase("aid-worked"));
    }
    endTurnIfSpent(tx, helperId);
  },
});

export const giveAid = defineAction({
  type: "dying.aid",
  who: "player",
  input: { characterId: idSchema, patientId: idSchema, ...declarationShape },
  run(tx, { characterId, patientId, ...declared }) {
    const helper = readyCharacter(tx, characterId);
    const patient = dyingPatient(tx, patientId);
    requireNone(reachObstacle(tx.seenBy(tx.sender), helper.id, patient.id, REACH));
    requireNone(aidObstacle(tx.view, helper.sheet, helper.name));
    const parts = [...aidPool(tx.view, helper.sheet), ...spendAction(tx, helper.id, declared)];
    attend(tx, helper.id, (sheet, now) => void (sheet.aidedAt = now));
    const cardId = openCard(tx, { actor: helper, target: patient, title: phrase("first-aid") });
    rollCheck(tx, cardId, {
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
  run(tx, { characterId }) {
    const patient = dyingPatient(tx, characterId);
    stabilise(tx, characterId);
    const news = phrase("stabilised", { name: patient.name });
    announce(tx, news, { tone: "ruling", audience: audienceFor(patient) });
    return news;
  },
});
