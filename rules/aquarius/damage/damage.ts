import { z } from "zod";
import { targetCharacter } from "@/rules/core/characters/access";
import { actorOf, audienceFor, isUnwatched } from "@/rules/core/characters/actor";
import { defineAction } from "@/rules/core/command";
import { phrase } from "@/rules/core/phrase";
import { idSchema, lineSchema, whole } from "@/rules/core/schemas";
import type { Transaction } from "@/rules/core/transaction";
import { sum } from "@/rules/dice/dice";
import { characters } from "../characters/sheet";
import { cards, openCard } from "../checks/card";
import type { Damage } from "../checks/card-schema";
import { keptDamage, rollBeyond } from "../checks/kept";
import { base, diceIn, type Part } from "../checks/pool";
import { requireNotDead } from "../wounds/ability";
import { inflict, struck } from "./inflict";
import { pyramidIn, tierFor, type WoundRow } from "../wounds/pyramid";

export interface Blow {
  targetId: string;
  parts: Part[];
  burn?: boolean;
  /** In place of `inflict`, where a death must wait for the GM. */
  mark?: (wound: { row: WoundRow; burn: boolean }) => WoundRow | "death";
}

/** One damage roll and its wound. No dice do nothing, and neither does a blow to the dead. */
function rollDamage(tx: Transaction, blow: Blow, kept: number[]): Damage {
  const { targetId, parts, burn = false, mark = (wound) => inflict(tx, targetId, wound) } = blow;
  const target = tx.get(characters, targetId);
  const faces = rollBeyond(tx.dice, Math.max(0, diceIn(parts)), kept);
  const tier = tierFor(pyramidIn(tx.view), sum(faces));
  const harms = tier !== undefined && target.sheet.life !== "dead";
  return {
    target: { ...actorOf(target), hidden: isUnwatched(target) },
    parts,
    faces,
    burn,
    dealt: tier ? { row: tier.id, exceeds: tier.exceeds } : null,
    landed: harms ? mark({ row: tier.id, burn }) : null,
  };
}

/** Rolls a blow and adds it to a card. */
export function dealDamage(tx: Transaction, cardId: string, blow: Blow): Damage {
  const damage = rollDamage(tx, blow, keptDamage(tx.entry(cards, cardId).data, blow.targetId));
  tx.revise(cards, cardId, (card) => void card.damage.push(damage));
  if (damage.faces.length > 0) tx.emit(struck, { characterId: blow.targetId });
  return damage;
}

export const damageCommand = defineAction({
  type: "damage.deal",
  who: "gm",
  input: {
    characterIds: z.array(idSchema).min(1).max(50),
    dice: whole(1, 100),
    times: whole(1, 10).default(1),
    burn: z.boolean().default(false),
    cause: lineSchema.default(""),
  },
  run(tx, { characterIds, dice, times, burn, cause }) {
    const targets = [...new Set(characterIds)].map((id) => targetCharacter(tx, characters, id));
    for (const target of targets) {
      requireNotDead(target);
      const cardId = openCard(tx, {
        actor: null,
        target,
        title: phrase("takes-damage"),
        question: cause,
        audience: audienceFor(target),
      });
      const blow = { targetId: target.id, parts: [base("damage", dice, "wound")], burn };
      for (let left = times; left > 0; left--) dealDamage(tx, cardId, blow);
    }
    return phrase("damage-dealt", { name: targets[0]?.name ?? "", others: targets.length - 1 });
  },
});
