import { z } from "zod";
import { actorSchema, seenActor } from "@/rules/core/characters/actor";
import { phrase } from "@/rules/core/phrase";
import { definePrompt } from "@/rules/core/prompts/kind";
import { defineSequel, next } from "@/rules/core/prompts/sequel";
import { defineOrder } from "@/rules/core/prompts/standing-orders";
import { refuse } from "@/rules/core/refusal";
import { idSchema, phraseSchema } from "@/rules/core/schemas";
import type { Table } from "@/rules/core/table";
import { controls } from "@/rules/core/viewer";
import { rollMany, sum } from "@/rules/dice/dice";
import { characters } from "../characters/sheet";
import { addLine, cards, partSchema } from "../checks/card";
import type { CheckResult } from "../checks/outcome";
import { diceIn } from "../checks/pool";
import { rollCheck, type Roller } from "../checks/roll";
import { actionCountSchema, spendDefence } from "../rounds/actions";
import { requireNone } from "../rounds/obstacle";
import { closeDeed } from "../rounds/turns";
import { dealDamage } from "../wounds/damage";
import { armourParts } from "./bearing";
import {
  DEFENCE_HABITS,
  defenceByOrder,
  defenceObstacle,
  defenceOrderOf,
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

function harmThing(table: Table, cardId: string, exchange: Exchange): void {
  const { attacker, targetId, damage, bullets } = exchange;
  const totals = Array.from({ length: bullets }, () => {
    const faces = rollMany(table.dice, Math.max(0, diceIn(damage)), 6);
    const total = sum(faces);
    const open = !attacker.npc && faces.length > 0;
    const told = open
      ? phrase("thing-damage-dice", { total, faces: faces.join(" + ") })
      : phrase("thing-damage", { total });
    addLine(table, cardId, told);
    return total;
  });
  table.emit(objectHit, { objectId: targetId, attackerId: attacker.id, cardId, totals });
}

function harmCharacter(table: Table, cardId: string, exchange: Exchange): void {
  const { kind, targetId, damage, bullets } = exchange;
  if (!table.find(characters, targetId)) return;
  const parts = [...damage, ...(kind === "shot" ? armourParts(table.view, targetId) : [])];
  for (let left = bullets; left > 0; left--) dealDamage(table, cardId, { targetId, parts });
}

export const attackLands = defineSequel({
  kind: "attack",
  data: exchangeSchema,
  run(table, exchange, { cardId, success }: CheckResult) {
    if (success) (exchange.thing ? harmThing : harmCharacter)(table, cardId, exchange);
    closeDeed(table, exchange.attacker.id, exchange.turnId);
  },
});

export function rollAttack(table: Table, exchange: Exchange, opponent: Roller | null = null): void {
  rollCheck(table, exchange.cardId, {
    character: table.get(characters, exchange.attacker.id),
    parts: opponent ? exchange.defended : exchange.still,
    difficulty: exchange.difficulty,
    opponent,
    then: next(attackLands, exchange),
  });
}

export const defenceOrder = defineOrder(
  "defence",
  z.strictObject({ defence: z.enum(DEFENCE_HABITS), actions: actionCountSchema.default(2) }),
);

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
  fallback: (table, { targetId, kind }) => defenceByOrder(table.view, targetId, kind),
  standing(table, { targetId, kind }) {
    const asked = defenceOrderOf(table.view, targetId).defence === "ask";
    if (asked && !defenceObstacle(table.view, targetId)) return undefined;
    return defenceByOrder(table.view, targetId, kind);
  },
  resolve(table, exchange, { defence, actions }): void {
    const { cardId, targetId, kind } = exchange;
    // Undo may have brought back a prompt that a death had dropped, and it does not rewind cards.
    table.revise(cards, cardId, (card) => {
      card.lines = card.lines.filter((line) => line.phrase.code !== "attack-dropped");
    });
    if (defence === "none") {
      rollAttack(table, exchange);
      return;
    }
    if (!defencesAgainst(kind).includes(defence)) refuse("bullets-unblockable");
    requireNone(defenceObstacle(table.view, targetId));
    const parts = defencePool(table.view, targetId, defence, actions);
    spendDefence(table, targetId, actions);
    if (kind === "strike") addLine(table, cardId, phrase("defended", { defence }));
    rollAttack(table, exchange, { character: table.get(characters, targetId), parts });
  },
  cancel: (table, { cardId }) => addLine(table, cardId, phrase("attack-dropped")),
});
export type DefencePrompt = typeof defencePrompt;
