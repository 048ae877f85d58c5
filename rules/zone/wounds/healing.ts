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
import { eased, requireAlive } from "./severity";

const treatmentSchema = z.object({ healer: z.string(), patientId: idSchema, woundId: idSchema });

export const healingPrompt = definePrompt({
  kind: "healing",
  data: treatmentSchema,
  answer: z.enum(["ease", "heal", "nothing"]),
  view: ({ healer, woundId }) => ({ healer, woundId }),
  fallback: () => "ease" as const,
  resolve(table, { patientId, woundId }, answer) {
    const patient = table.get(characters, patientId);
    const wound = patient.sheet.wounds.find(({ id }) => id === woundId);
    if (!wound || answer === "nothing") return;
    regrade(table, patient, wound, answer === "ease" ? eased(wound.severity) : null);
  },
});
export type HealingPrompt = typeof healingPrompt;

export const treated = defineSequel({
  kind: "healing",
  data: treatmentSchema,
  run(table, data, { success }: CheckResult) {
    if (!success || !table.find(characters, data.patientId)) return;
    ask(table, healingPrompt, { characterId: data.patientId, forGm: true, data });
  },
});

export const treatWound = defineAction({
  type: "wound.treat",
  who: "player",
  input: { characterId: idSchema, patientId: idSchema, woundId: idSchema },
  run(table, { characterId, patientId, woundId }) {
    const healer = takeSpecialAction(table, characterId);
    const patient = targetCharacter(table, characters, patientId);
    requireAlive(patient);
    const wound = severityName(table.view, woundOn(patient, woundId).severity);
    if (
      promptsOf(table, healingPrompt).some(
        ({ data }) => data.patientId === patientId && data.woundId === woundId,
      )
    ) {
      refuse("awaiting-gm", {}, "conflict");
    }
    rollCheck(table, healer, {
      test: "healing",
      purpose: phrase("treating", { patient: patient.name, wound }),
      audience: audienceFor(...(patientId === characterId ? [healer] : [healer, patient])),
      then: next(treated, { healer: healer.name, patientId, woundId }),
    });
    return phrase("treated", { name: patient.name });
  },
});
