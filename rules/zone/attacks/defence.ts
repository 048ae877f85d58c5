import { z } from "zod";
import { isAble } from "@/rules/core/characters/player";
import { ask } from "@/rules/core/prompts/ask";
import { definePrompt } from "@/rules/core/prompts/kind";
import { defineStandingOrder, standingOrderOf } from "@/rules/core/prompts/standing-orders";
import { refuse } from "@/rules/core/refusal";
import { idSchema, localizedSchema } from "@/rules/core/schemas";
import type { Transaction } from "@/rules/core/transaction";
import { checkpoint } from "@/rules/core/undo/checkpoint";
import { characters } from "../characters/sheet";
import { partsFor } from "../checks/odds";
import { throwD20 } from "../checks/throw";
import { currentFight } from "../fight/fight";
import { moveOn } from "../fight/rounds";
import { takeToken } from "../fight/tokens";
import { offerInjury } from "../wounds/injury";
import { type Attack, attackCards } from "./card";
import { bestGuard, type Guard, guardsAgainst } from "./volley";

/** "best" blocks a strike if that is likelier to work. Without an order, an NPC does its best. */
export const standingDefence = defineStandingOrder(
  "defence",
  z.enum(["ask", "best", "dodge", "none"]),
);

const threatSchema = z.object({
  entryId: idSchema,
  characterId: idSchema,
  /** Both are null for a hidden attacker. */
  attacker: z.string().nullable(),
  weapon: localizedSchema.nullable(),
  melee: z.boolean(),
  /** The totals that hit unless they are turned. */
  totals: z.array(z.number()),
});
type Threat = z.infer<typeof threatSchema>;

function canDefend(tx: Transaction, characterId: string): boolean {
  return isAble(tx, characterId) && currentFight(tx)?.fighters[characterId]?.action === true;
}

function best(tx: Transaction, { characterId, melee }: Threat): Guard | "none" {
  if (!canDefend(tx, characterId)) return "none";
  return bestGuard(tx.view, tx.get(characters, characterId).sheet, melee);
}

/** What follows from hits that are now final, unless a ruling changes them. */
export function landHits(tx: Transaction, entryId: string): void {
  const { actor, target, dice, hits } = tx.entry(attackCards, entryId).data;
  const landed = dice.filter((_, index) => hits?.[index]);
  const criticals = landed.filter(({ critical }) => critical === "success").length;
  checkpoint(tx, entryId);
  offerInjury(tx, {
    characterId: target.id,
    attacker: actor.name,
    hits: landed.length,
    criticals,
  });
}

function meet(tx: Transaction, entryId: string, defence: Attack["defence"]): void {
  tx.revise(attackCards, entryId, (attack) => {
    const needed = Math.max(attack.floor, defence?.roll.total ?? attack.floor);
    attack.defence = defence;
    attack.hits = attack.dice.map(({ total }) => total >= needed);
  });
}

export const defencePrompt = definePrompt({
  kind: "defence",
  data: threatSchema,
  answer: z.enum(["dodge", "block", "none"]),
  view: ({ attacker, weapon, melee, totals }) => ({ attacker, weapon, melee, totals }),
  fallback: best,
  standing(tx, threat) {
    if (threat.totals.length === 0 || !canDefend(tx, threat.characterId)) return "none";
    const { id, seatId } = tx.get(characters, threat.characterId);
    const order = standingOrderOf(tx, standingDefence, id) ?? (seatId ? "ask" : "best");
    if (order === "ask") return undefined;
    return order === "best" ? best(tx, threat) : order;
  },
  resolve(tx, { entryId, characterId, melee }, guard): void {
    const { name, sheet } = tx.get(characters, characterId);
    if (guard === "none") meet(tx, entryId, null);
    else {
      if (!guardsAgainst(melee).includes(guard)) refuse("block-melee-only");
      if (!canDefend(tx, characterId)) refuse("token-spent", { name, token: "action" }, "conflict");
      takeToken(tx, characterId, "action");
      meet(tx, entryId, { guard, roll: throwD20(tx, partsFor(tx.view, sheet, guard)) });
    }
    // The turn moves before the hits land, so that a ruling on them leaves the turn alone.
    moveOn(tx);
    landHits(tx, entryId);
  },
  cancel(tx, { entryId }) {
    tx.revise(attackCards, entryId, (attack) => {
      attack.hits = attack.dice.map(() => false);
      attack.withdrawn = true;
    });
    moveOn(tx);
  },
});
export type DefencePrompt = typeof defencePrompt;

export function callForDefence(tx: Transaction, entryId: string): void {
  const { actor, target, weapon, mode, dice, floor } = tx.entry(attackCards, entryId).data;
  ask(tx, defencePrompt, {
    characterId: target.id,
    blocks: [target.id],
    data: {
      entryId,
      characterId: target.id,
      attacker: actor.hidden ? null : actor.name,
      weapon: actor.hidden ? null : weapon,
      melee: mode === "strike" || mode === "special",
      totals: dice.map(({ total }) => total).filter((total) => total >= floor),
    },
  });
}
