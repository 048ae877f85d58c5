import { z } from "zod";
import { targetCharacter } from "@/rules/core/characters/access";
import { audienceFor } from "@/rules/core/characters/actor";
import { defineAction } from "@/rules/core/command";
import { phrase } from "@/rules/core/phrase";
import { ask, promptsOf } from "@/rules/core/prompts/ask";
import { definePrompt } from "@/rules/core/prompts/kind";
import { defineSequel, next } from "@/rules/core/prompts/sequel";
import { refuse } from "@/rules/core/refusal";
import { idSchema } from "@/rules/core/schemas";
import { characters } from "../characters/sheet";
import { type CheckResult, rollCheck } from "../checks/roll";
import { takeSpecialAction } from "../fight/tokens";
import { severityName } from "./names";
import { regrade, woundOn } from "./rulings";
import { eased, requireAlive } from "../characters/severity";

const treatmentSchema = z.object({ healer: z.string(), patientId: idSchema, woundId: idSchema });

export const healingPrompt = definePrompt({
  kind: "healing",
  data: treatmentSchema,
  answer: z.enum(["ease", "heal", "nothing"]),
  view: ({ healer, woundId }) => ({ healer, woundId }),
  fallback: () => "ease" as const,
  resolve(tx, { patientId, woundId }, answer) {
    const patient = tx.get(characters, patientId);
    const wound = patient.sheet.wounds.find(({ id }) => id === woundId);
    if (!wound || answer === "nothing") return;
    regrade(tx, patient, wound, answer === "ease" ? eased(wound.severity) : null);
  },
});
export type HealingPrompt = typeof healingPrompt;

export const treated = defineSequel({
  kind: "healing",
  data: treatmentSchema,
  run(tx, data, { success }: CheckResult) {
    if (!success || !tx.find(characters, data.patientId)) return;
    ask(tx, healingPrompt, { characterId: data.patientId, forGm: true, data });
  },
});

export const treatWound = defineAction({
  type: "wound.treat",
  who: "player",
  input: { characterId: idSchema, patientId: idSchema, woundId: idSchema },
  run(tx, { characterId, patientId, woundId }) {
    const healer = takeSpecialAction(tx, characterId);
    const patient = targetCharacter(tx, characters, patientId);
    requireAlive(patient);
    const wound = severityName(tx.view, woundOn(patient, woundId).severity);
    if (
      promptsOf(tx, healingPrompt).some(
        ({ data }) => data.patientId === patientId && data.woundId === woundId,
      )
    ) {
      refuse("awaiting-gm", {}, "conflict");
    }
    rollCheck(tx, healer, {
      test: "healing",
      purpose: phrase("treating", { patient: patient.name, wound }),
      audience: audienceFor(...(patientId === characterId ? [healer] : [healer, patient])),
      then: next(treated, { healer: healer.name, patientId, woundId }),
    });
    return phrase("treated", { name: patient.name });
  },
});
