import { z } from "zod";
import { ask } from "@/rules/core/prompts/ask";
import { definePrompt } from "@/rules/core/prompts/kind";
import { defineOrder, orderOf } from "@/rules/core/prompts/standing-orders";
import { refuse } from "@/rules/core/refusal";
import { idSchema, localizedSchema } from "@/rules/core/schemas";
import type { Table } from "@/rules/core/table";
import { checkpoint } from "@/rules/core/undo/checkpoint";
import { characters } from "../characters/sheet";
import { partsFor } from "../checks/odds";
import { throwD20 } from "../checks/throw";
import { currentFight, isAble } from "../fight/fight";
import { moveOn } from "../fight/rounds";
import { takeToken } from "../fight/tokens";
import { offerInjury } from "../wounds/injury";
import { type Attack, attackCards } from "./card";
import { bestGuard, type Guard, guardsAgainst } from "./volley";

/** "best" blocks a strike if that is likelier to work. Without an order, an NPC does its best. */
export const defenceOrder = defineOrder("defence", z.enum(["ask", "best", "dodge", "none"]));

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

function canDefend(table: Table, characterId: string): boolean {
  return isAble(table, characterId) && currentFight(table)?.fighters[characterId]?.action === true;
}

function best(table: Table, { characterId, melee }: Threat): Guard | "none" {
  if (!canDefend(table, characterId)) return "none";
  return bestGuard(table.view, table.get(characters, characterId).sheet, melee);
}

/** What follows from hits that are now final, unless a ruling changes them. */
export function landHits(table: Table, entryId: string): void {
  const { actor, target, dice, hits } = table.entry(attackCards, entryId).data;
  const landed = dice.filter((_, index) => hits?.[index]);
  const criticals = landed.filter(({ critical }) => critical === "success").length;
  checkpoint(table, entryId);
  offerInjury(table, {
    characterId: target.id,
    attacker: actor.name,
    hits: landed.length,
    criticals,
  });
}

function meet(table: Table, entryId: string, defence: Attack["defence"]): void {
  table.revise(attackCards, entryId, (attack) => {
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
  standing(table, threat) {
    if (threat.totals.length === 0 || !canDefend(table, threat.characterId)) return "none";
    const { id, seatId } = table.get(characters, threat.characterId);
    const order = orderOf(table, defenceOrder, id) ?? (seatId ? "ask" : "best");
    if (order === "ask") return undefined;
    return order === "best" ? best(table, threat) : order;
  },
  resolve(table, { entryId, characterId, melee }, guard): void {
    const { name, sheet } = table.get(characters, characterId);
    if (guard === "none") meet(table, entryId, null);
    else {
      if (!guardsAgainst(melee).includes(guard)) refuse("block-melee-only");
      if (!canDefend(table, characterId))
        refuse("token-spent", { name, token: "action" }, "conflict");
      takeToken(table, characterId, "action");
      meet(table, entryId, { guard, roll: throwD20(table, partsFor(table.view, sheet, guard)) });
    }
    // The turn moves before the hits land, so that a ruling on them leaves the turn alone.
    moveOn(table);
    landHits(table, entryId);
  },
  cancel(table, { entryId }) {
    table.revise(attackCards, entryId, (attack) => {
      attack.hits = attack.dice.map(() => false);
      attack.withdrawn = true;
    });
    moveOn(table);
  },
});
export type DefencePrompt = typeof defencePrompt;

export function callForDefence(table: Table, entryId: string): void {
  const { actor, target, weapon, mode, dice, floor } = table.entry(attackCards, entryId).data;
  ask(table, defencePrompt, {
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
