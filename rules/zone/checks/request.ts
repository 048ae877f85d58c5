import { z } from "zod";
import { actingCharacter, targetCharacter } from "@/rules/core/characters/access";
import { privateTo } from "@/rules/core/characters/actor";
import { defineAction } from "@/rules/core/command";
import { GMS_ONLY } from "@/rules/core/entries/kind";
import { forClue } from "@/rules/core/knowledge/giving";
import { clueAtStake, rollFor } from "@/rules/core/knowledge/rolling";
import { clueShape, takeFromPage } from "@/rules/core/knowledge/writing";
import { phrase } from "@/rules/core/phrase";
import { ask, requireUnblocked } from "@/rules/core/prompts/ask";
import { definePrompt } from "@/rules/core/prompts/kind";
import { next } from "@/rules/core/prompts/sequel";
import { defineStandingOrder, standingOrderOf } from "@/rules/core/prompts/standing-orders";
import { idSchema, lineSchema, whole } from "@/rules/core/schemas";
import type { Transaction } from "@/rules/core/transaction";
import { characters, type Figure } from "../characters/sheet";
import { requireAble, requireAlive } from "../characters/severity";
import { knockDown } from "./stun";
import { testSchema } from "./card";
import {
  attributeOf,
  HIGHEST_TARGET,
  TEST_NAMES,
  WIDEST_MODIFIER,
} from "../characters/check-kinds";
import { usualTarget } from "./odds";
import { type Check, rollCheck } from "./roll";

export const modifierSchema = whole(-WIDEST_MODIFIER, WIDEST_MODIFIER).default(0);
export const targetSchema = whole(0, HIGHEST_TARGET);

const termsSchema = z.object({
  test: testSchema,
  modifier: modifierSchema,
  target: targetSchema.optional(),
  question: lineSchema.default(""),
});
const requestSchema = termsSchema.extend({ secretTarget: z.boolean().default(false) });
type Request = z.infer<typeof requestSchema>;

function rollOnTerms(tx: Transaction, character: Figure, check: Check): void {
  const then = check.test === "stun" ? next(knockDown, { characterId: character.id }) : undefined;
  rollCheck(tx, character, { then, ...check });
}

/** "roll" lets the server roll whatever the GM asks for, without waiting. */
export const standingRolls = defineStandingOrder("rolls", z.enum(["ask", "roll"]));

export const checkPrompt = definePrompt({
  kind: "check",
  data: requestSchema.extend({
    characterId: idSchema,
    target: targetSchema,
    clueId: idSchema.optional(),
  }),
  answer: z.literal("roll"),
  view: ({ test, modifier, question, target, secretTarget }, { viewer }) => ({
    test,
    modifier,
    question,
    secretTarget,
    target: secretTarget && viewer.role !== "gm" ? null : target,
  }),
  fallback: () => "roll" as const,
  evenIfUnable: true,
  standing(tx, { characterId }) {
    const unplayed = tx.get(characters, characterId).seatId === null;
    return unplayed || standingOrderOf(tx, standingRolls, characterId) === "roll"
      ? ("roll" as const)
      : undefined;
  },
  resolve(tx, { characterId, clueId, ...request }) {
    const then = forClue(clueId, characterId);
    rollOnTerms(tx, tx.get(characters, characterId), { ...request, ...(then && { then }) });
  },
});
export type CheckPrompt = typeof checkPrompt;

export function askForCheck(
  tx: Transaction,
  characterId: string,
  request: Request & { clueId?: string },
): void {
  const target = request.target ?? usualTarget(tx.view, request.test);
  ask(tx, checkPrompt, { characterId, data: { ...request, characterId, target } });
}

export const requestCheck = defineAction({
  type: "check.request",
  who: "gm",
  input: {
    characterIds: z.array(idSchema).min(1).max(50),
    ...requestSchema.shape,
    secretRoll: z.boolean().default(false),
    ...clueShape,
  },
  prepare: takeFromPage,
  run(tx, { characterIds, secretRoll, ...given }) {
    const request = requestSchema.parse(given);
    const clueId = clueAtStake(tx, given, attributeOf(request.test) !== null);
    for (const characterId of new Set(characterIds)) {
      const character = targetCharacter(tx, characters, characterId);
      requireAlive(character);
      const then = forClue(clueId, characterId);
      rollFor(tx, clueId, () => {
        if (secretRoll) rollCheck(tx, character, { ...request, audience: GMS_ONLY, then });
        else askForCheck(tx, characterId, { ...request, clueId });
      });
    }
    return phrase("check-requested", { test: TEST_NAMES[request.test] });
  },
});

/** A roll that nobody asked for. A `private` one is seen only by its player and the GMs. */
export const rollFreely = defineAction({
  type: "check.roll",
  who: "player",
  input: { characterId: idSchema, ...termsSchema.shape, private: z.boolean().default(false) },
  run(tx, { characterId, private: whispered, ...terms }) {
    const character = actingCharacter(tx, characters, characterId);
    requireAble(character);
    requireUnblocked(tx, character);
    rollOnTerms(tx, character, {
      ...terms,
      audience: whispered ? privateTo(character) : undefined,
    });
    return phrase("check-rolled", { name: character.name, test: TEST_NAMES[terms.test] });
  },
});
