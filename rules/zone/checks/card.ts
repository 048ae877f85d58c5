import { z } from "zod";
import { actorSchema, seenActor } from "@/rules/core/characters/actor";
import { defineEntry } from "@/rules/core/entries/kind";
import { storedSequelSchema } from "@/rules/core/prompts/sequel";
import { phraseSchema } from "@/rules/core/schemas";
import { sidesOf, TESTS } from "../characters/check-kinds";
import { thrownBy, throwSchema, throwView } from "./throw";

export const testSchema = z.literal(TESTS);

/** A check or a luck roll in the log. */
export const checkCards = defineEntry({
  kind: "check",
  schema: z.object({
    actor: actorSchema,
    test: testSchema,
    /** What it is for, where the test's name does not say enough. */
    purpose: phraseSchema.nullable(),
    /** The GM's or the player's own words. */
    question: z.string(),
    roll: throwSchema,
    target: z.number().nullable(),
    secretTarget: z.boolean(),
    /** A grenade is pending until the GM names its target; luck has no outcome. */
    outcome: z.enum(["pending", "success", "failure", "none"]),
    ruled: z.boolean(),
    then: storedSequelSchema.nullable(),
  }),
  view: (
    { actor, test, purpose, question, roll, target, secretTarget, outcome, ruled },
    viewer,
  ) => ({
    test,
    purpose,
    question,
    secretTarget,
    outcome,
    ruled,
    actor: seenActor(actor, viewer),
    roll: throwView(roll, actor, viewer),
    target: secretTarget && viewer.role !== "gm" ? null : target,
  }),
  // A ruling copies the face of the card that it replaces, and that was thrown only once.
  thrown: ({ actor, roll, test, ruled }) => (ruled ? [] : thrownBy(actor, [roll], sidesOf(test))),
});
export type CheckCards = typeof checkCards;
