import { z } from "zod";
import { identityChanged } from "@/rules/core/characters/character";
import { isObject, sameJson } from "@/rules/core/json";
import { LIMITS } from "@/rules/core/limits";
import { defineSingleton, type ViewContext } from "@/rules/core/records/kind";
import type { StoredRecord } from "@/rules/core/records/store";
import { idSchema, nameSchema, whole } from "@/rules/core/schemas";
import { controls } from "@/rules/core/viewer";
import { characters } from "../characters/sheet";
import { HIGHEST_DIFFICULTY } from "../checks/tables";
import { HOUSE_RITUALS } from "./house-rituals";
import { MOST_ELEMENTS } from "./ritual-list";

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

function learntBy({ viewer, reader }: ViewContext, ritualId: string): boolean {
  return reader
    .all(characters)
    .some((mage) => controls(viewer, mage) && mage.sheet.rituals.includes(ritualId));
}

function ritualsOn(character: StoredRecord | null): unknown {
  const data = character?.data;
  return isObject(data) && isObject(data.sheet) ? data.sheet.rituals : null;
}

/** The campaign's rituals. They are kept by id, so that undo stores only the one that changed. */
export const grimoire = defineSingleton({
  kind: "grimoire",
  schema: z.object({
    pages: z.record(idSchema, z.object({ place: z.number(), ritual: ritualSchema })),
  }),
  initial: {
    pages: Object.fromEntries(HOUSE_RITUALS.map((ritual, place) => [ritual.id, { place, ritual }])),
  },
  view: ({ pages }, context): { rituals: Ritual[] } => ({
    rituals: Object.values(pages)
      .sort((a, b) => a.place - b.place)
      .map(({ ritual }) => ritual)
      .filter(({ id, secret }) => !secret || context.viewer.role === "gm" || learntBy(context, id)),
  }),
  watches: (change) =>
    change.kind === "character" &&
    (identityChanged(change) || !sameJson(ritualsOn(change.before), ritualsOn(change.after))),
});
export type Grimoire = typeof grimoire;
