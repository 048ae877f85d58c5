import { ownCharacter, targetCharacter } from "@/rules/core/characters/access";
import { audienceFor } from "@/rules/core/characters/actor";
import { defineAction } from "@/rules/core/command";
import { announce } from "@/rules/core/entries/notice";
import { phrase } from "@/rules/core/phrase";
import { refuse } from "@/rules/core/refusal";
import { idSchema } from "@/rules/core/schemas";
import type { Table } from "@/rules/core/table";
import { controls } from "@/rules/core/viewer";
import { characters } from "../characters/sheet";
import { requirePool } from "../checks/pool";
import { readyCharacter } from "../rounds/actions";
import { requireNotDead } from "../wounds/ability";
import { pyramidIn } from "../wounds/pyramid";
import { attend } from "./alarms";
import { timeIn, WEEK } from "./calendar";
import { cares } from "./care";
import { lighten } from "./healing";

export const beginTreatment = defineAction({
  type: "treatment.start",
  who: "player",
  input: { characterId: idSchema, patientId: idSchema },
  run(table, { characterId, patientId }) {
    const doctor = readyCharacter(table, characterId);
    const patient = targetCharacter(table, characters, patientId);
    const { name, sheet } = patient;
    requirePool(table.view, doctor, { skill: "medicine" });
    requireNotDead(patient);
    if (sheet.wounds.length === 0 || sheet.life !== "alive") refuse("nothing-to-treat", { name });
    if (table.find(cares, patientId)) refuse("already-in-care", { name }, "conflict");
    const rollAt = Math.max(timeIn(table.view) + WEEK, sheet.treatableAt ?? 0);
    table.put(cares, { id: patientId, doctorId: characterId, rollAt });
    attend(table, patientId);
    const news = phrase("care-began", { doctor: doctor.name, name });
    announce(table, news, { audience: audienceFor(doctor, patient) });
    return news;
  },
});

/** Either the doctor or the patient may end it. */
export const endTreatment = defineAction({
  type: "treatment.end",
  who: "player",
  input: { patientId: idSchema },
  run(table, { patientId }) {
    const patient = targetCharacter(table, characters, patientId);
    const care = table.find(cares, patientId);
    if (!care) refuse("not-in-care", { name: patient.name }, "conflict");
    if (!controls(table.sender, table.get(characters, care.doctorId))) {
      ownCharacter(table, characters, patientId);
    }
    table.remove(cares, patientId);
    attend(table, patientId);
    const news = phrase("care-ended", { name: patient.name });
    announce(table, news, { audience: audienceFor(patient) });
    return news;
  },
});

/** Ends the care that a character gives or gets. */
export function dropCares(table: Table, characterId: string): void {
  for (const { id, doctorId } of table.all(cares)) {
    if (id === characterId || doctorId === characterId) table.remove(cares, id);
  }
}

export const regenerate = defineAction({
  type: "wound.regenerate",
  who: "gm",
  input: { characterId: idSchema },
  run(table, { characterId }) {
    const character = targetCharacter(table, characters, characterId);
    const { name } = character;
    requireNotDead(character);
    attend(table, characterId, (sheet, now) => {
      const eased = lighten(pyramidIn(table.view), sheet, now, ({ burn }) => !burn);
      if (eased.length === 0) refuse("nothing-regenerates", { name });
    });
    const news = phrase("regenerated", { name });
    announce(table, news, { tone: "good", audience: audienceFor(character) });
    return news;
  },
});
