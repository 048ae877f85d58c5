import { z } from "zod";
import { actorSchema, seenActor } from "@/rules/core/characters/actor";
import { phrase } from "@/rules/core/phrase";
import { ask } from "@/rules/core/prompts/ask";
import { definePrompt } from "@/rules/core/prompts/kind";
import { defineSequel, next } from "@/rules/core/prompts/sequel";
import { refuse } from "@/rules/core/refusal";
import { idSchema, phraseSchema } from "@/rules/core/schemas";
import type { Transaction } from "@/rules/core/transaction";
import { controls } from "@/rules/core/viewer";
import { rollMany, sum } from "@/rules/dice/dice";
import { characters } from "../characters/sheet";
import { addLine, cards } from "../checks/card";
import { partSchema } from "../checks/card-schema";
import type { CheckResult } from "../checks/outcome";
import { diceIn } from "../checks/pool";
import { rollCheck, type Roller } from "../checks/roll";
import { actionCountSchema, spendDefence } from "../rounds/actions";
import { requireNone } from "../rounds/obstacle";
import { closeDeed } from "../rounds/turns";
import { dealDamage } from "../damage/damage";
import { armourParts } from "../positions/bearing";
import {
  defenceByStandingOrder,
  defenceObstacle,
  standingDefenceOf,
  defencePool,
  defencesAgainst,
} from "./defence-plan";
import { objectHit } from "./events";

/** An attack that has been paid for, with all that is needed to finish it. */
const exchangeSchema = z.object({
  cardId: idSchema,
  turnId: idSchema.nullable(),
  kind: z.enum(["shot", "strike"]),
  title: phraseSchema,
  attacker: actorSchema,
  /** A character's id, or a thing's. */
  targetId: idSchema,
  thing: z.boolean(),
  still: z.array(partSchema),
  defended: z.array(partSchema),
  difficulty: z.number(),
  damage: z.array(partSchema),
  bullets: z.number(),
});
export type Exchange = z.infer<typeof exchangeSchema>;

function harmThing(tx: Transaction, cardId: string, exchange: Exchange): void {
  const { attacker, targetId, damage, bullets } = exchange;
  const totals = Array.from({ length: bullets }, () => {
    const faces = rollMany(tx.dice, Math.max(0, diceIn(damage)), 6);
    const total = sum(faces);
    const open = !attacker.npc && faces.length > 0;
    const told = open
      ? phrase("thing-damage-dice", { total, faces: faces.join(" + ") })
      : phrase("thing-damage", { total });
    addLine(tx, cardId, told);
    return total;
  });
  tx.emit(objectHit, { objectId: targetId, attackerId: attacker.id, cardId, totals });
}

function harmCharacter(tx: Transaction, cardId: string, exchange: Exchange): void {
  const { kind, targetId, damage, bullets } = exchange;
  if (!tx.find(characters, targetId)) return;
  const parts = [...damage, ...(kind === "shot" ? armourParts(tx.view, targetId) : [])];
  for (let left = bullets; left > 0; left--) dealDamage(tx, cardId, { targetId, parts });
}

export const attackLands = defineSequel({
  kind: "attack",
  data: exchangeSchema,
  run(tx, exchange, { cardId, success }: CheckResult) {
    if (success) (exchange.thing ? harmThing : harmCharacter)(tx, cardId, exchange);
    closeDeed(tx, exchange.attacker.id, exchange.turnId);
  },
});

export function rollAttack(
  tx: Transaction,
  exchange: Exchange,
  opponent: Roller | null = null,
): void {
  rollCheck(tx, exchange.cardId, {
    character: tx.get(characters, exchange.attacker.id),
    parts: opponent ? exchange.defended : exchange.still,
    difficulty: exchange.difficulty,
    opponent,
    then: next(attackLands, exchange),
  });
}

export const defencePrompt = definePrompt({
  kind: "defence",
  data: exchangeSchema,
  answer: z.strictObject({
    defence: z.enum(["dodge", "block", "none"]),
    actions: actionCountSchema.optional(),
  }),
  view({ kind, title, attacker, still, defended, difficulty }, { viewer }) {
    const open = !attacker.npc || controls(viewer, attacker);
    const pools = open ? { still, defended } : null;
    return { kind, title, difficulty, pools, attacker: seenActor(attacker, viewer) };
  },
  fallback: (tx, { targetId, kind }) => defenceByStandingOrder(tx.view, targetId, kind),
  standing(tx, { targetId, kind }) {
    const asked = standingDefenceOf(tx.view, targetId).defence === "ask";
    if (asked && !defenceObstacle(tx.view, targetId)) return undefined;
    return defenceByStandingOrder(tx.view, targetId, kind);
  },
  resolve(tx, exchange, { defence, actions }): void {
    const { cardId, targetId, kind } = exchange;
    // Undo may have brought back a prompt that a death had dropped, and it does not rewind cards.
    tx.revise(cards, cardId, (card) => {
      card.lines = card.lines.filter((line) => line.phrase.code !== "attack-dropped");
    });
    if (defence === "none") {
      rollAttack(tx, exchange);
      return;
    }
    if (!defencesAgainst(kind).includes(defence)) refuse("bullets-unblockable");
    requireNone(defenceObstacle(tx.view, targetId));
    const parts = defencePool(tx.view, targetId, defence, actions);
    spendDefence(tx, targetId, actions);
    if (kind === "strike") addLine(tx, cardId, phrase("defended", { defence }));
    rollAttack(tx, exchange, { character: tx.get(characters, targetId), parts });
  },
  cancel: (tx, { cardId }) => addLine(tx, cardId, phrase("attack-dropped")),
});
export type DefencePrompt = typeof defencePrompt;

export function callForDefence(tx: Transaction, exchange: Exchange): void {
  const { attacker, targetId } = exchange;
  ask(tx, defencePrompt, {
    characterId: targetId,
    blocks: [attacker.id, targetId],
    data: exchange,
  });
}
