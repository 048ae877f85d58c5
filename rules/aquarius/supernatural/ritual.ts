import { z } from "zod";
import { LIMITS } from "@/rules/core/limits";
import { idSchema, nameSchema, whole } from "@/rules/core/schemas";
import { HIGHEST_DIFFICULTY } from "../checks/tables";
import { MOST_ELEMENTS } from "./most-elements";

const numberSchema = whole(0, HIGHEST_DIFFICULTY);
const stepText = z.string().trim().min(1).max(LIMITS.line);
const longText = z.string().max(LIMITS.line * 3);
const passageSchema = z.strictObject({ en: longText, ru: longText });

export const elementSchema = z.strictObject({
  text: z.strictObject({ en: stepText, ru: stepText }),
  /** What missing it adds to the disharmony. Null makes it mandatory. */
  price: whole(1, 100).nullable().default(null),
  check: z.strictObject({ skill: idSchema, difficulty: numberSchema }).nullable().default(null),
  /** Another mage has to perform it. */
  helper: z.boolean().default(false),
});
export type Element = z.infer<typeof elementSchema>;

/** A ritual as the GM writes it. */
export const ritualDraftSchema = z.strictObject({
  name: z.strictObject({ en: nameSchema, ru: nameSchema }),
  effect: passageSchema,
  sideEffect: passageSchema,
  difficulty: numberSchema,
  learning: numberSchema,
  disharmony: numberSchema,
  /** Only the GMs and those who have learnt it know of it. */
  secret: z.boolean().default(false),
  elements: z.array(elementSchema).min(1).max(MOST_ELEMENTS),
});
export type RitualDraft = z.infer<typeof ritualDraftSchema>;

export const ritualSchema = ritualDraftSchema.extend({ id: idSchema });
export type Ritual = z.infer<typeof ritualSchema>;
