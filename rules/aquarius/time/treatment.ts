import { ownCharacter, targetCharacter } from "@/rules/core/characters/access";
import { audienceFor } from "@/rules/core/characters/actor";
import { defineAction } from "@/rules/core/command";
import { announce } from "@/rules/core/entries/notice";
import { phrase } from "@/rules/core/phrase";
import { refuse } from "@/rules/core/refusal";
import { idSchema } from "@/rules/core/schemas";
import type { Transaction } from "@/rules/core/transaction";
import { controls } from "@/rules/core/viewer";
import { characters } from "../characters/sheet";
import { requirePool } from "../checks/pool";
import { readyCharacter } from "../rounds/actions";
import { canAct, requireAble, requireNotDead } from "../wounds/ability";
import { pyramidIn } from "../wounds/pyramid";
import { attend } from "./alarms";
import { timeIn } from "./calendar";
import { cares } from "./care";
import { firstTreatmentAt, lighten } from "./healing";

/** A doctor may take a patient over from one who cannot act. */
export const beginTreatment = defineAction({
  type: "treatment.start",
  who: "player",
  input: { characterId: idSchema, patientId: idSchema },
  run(tx, { characterId, patientId }) {
    const doctor = readyCharacter(tx, characterId);
    const patient = targetCharacter(tx, characters, patientId);
    const { name, sheet } = patient;
    requirePool(tx.view, doctor, { skill: "medicine" });
    requireNotDead(patient);
    if (sheet.wounds.length === 0 || sheet.life !== "alive") refuse("nothing-to-treat", { name });
    const former = tx.find(characters, tx.find(cares, patientId)?.doctorId ?? "");
    if (former && canAct(former.sheet)) refuse("already-in-care", { name }, "conflict");
    const rollAt = firstTreatmentAt(sheet, timeIn(tx.view));
    tx.put(cares, { id: patientId, doctorId: characterId, rollAt });
    attend(tx, patientId);
    const news = phrase("care-began", { doctor: doctor.name, name });
    announce(tx, news, { audience: audienceFor(doctor, patient) });
    return news;
  },
});

/** Either the doctor or the patient may end it. */
export const endTreatment = defineAction({
  type: "treatment.end",
  who: "player",
  input: { patientId: idSchema },
  run(tx, { patientId }) {
    const patient = targetCharacter(tx, characters, patientId);
    const care = tx.find(cares, patientId);
    if (!care) refuse("not-in-care", { name: patient.name }, "conflict");
    const own = [tx.get(characters, care.doctorId), patient].filter((c) => controls(tx.sender, c));
    const ender = own.find(({ sheet }) => canAct(sheet)) ?? own[0];
    if (!tx.byGm) requireAble(ender ?? ownCharacter(tx, characters, patientId));
    tx.remove(cares, patientId);
    attend(tx, patientId);
    const news = phrase("care-ended", { name: patient.name });
    announce(tx, news, { audience: audienceFor(patient) });
    return news;
  },
});

/** Ends the care that a character gives or gets. */
export function dropCares(tx: Transaction, characterId: string): void {
  for (const { id, doctorId } of tx.all(cares)) {
    if (id === characterId || doctorId === characterId) tx.remove(cares, id);
  }
}

export const regenerate = defineAction({
  type: "wound.regenerate",
  who: "gm",
  input: { characterId: idSchema },
  run(tx, { characterId }) {
    const character = targetCharacter(tx, characters, characterId);
    const { name } = character;
    requireNotDead(character);
    attend(tx, characterId, (sheet, now) => {
      const eased = lighten(pyramidIn(tx.view), sheet, now, ({ burn }) => !burn);
      if (eased.length === 0) refuse("nothing-regenerates", { name });
    });
    const news = phrase("regenerated", { name });
    announce(tx, news, { tone: "good", audience: audienceFor(character) });
    return news;
  },
});
