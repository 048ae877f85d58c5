import { z } from "zod";
import { LIMITS } from "./limits";
import { LOCALES } from "./localized";

export const idSchema = z.string().min(1).max(100);

export const nameSchema = z
  .string()
  .trim()
  .min(1)
  .max(LIMITS.name)
  .refine((name) => !/[\p{Cc}\p{Cs}]/u.test(name), "must hold no control characters");

export const lineSchema = z.string().max(LIMITS.line);
export const textSchema = z.string().max(LIMITS.post);
export const localeSchema = z.enum(LOCALES);
export const localizedSchema = z.object({ en: z.string(), ru: z.string() });

export const phraseSchema = z.object({
  code: z.string(),
  params: z.record(z.string(), z.union([z.string(), z.number(), localizedSchema])),
});

export function whole(min: number, max: number): z.ZodNumber {
  return z.number().int().min(min).max(max);
}
