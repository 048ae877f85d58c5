import { type Dice, rollMany } from "@/rules/dice/dice";
import type { Card, Kept } from "./card-schema";

/** The faces that a target's next damage roll had, on the card that this one replaced. */
export function keptDamage({ kept, damage }: Card, targetId: string): number[] {
  const index = damage.filter(({ target }) => target.id === targetId).length;
  return kept?.damage[targetId]?.[index] ?? [];
}

/** Every face that has been rolled for a card, even those that an earlier ruling left unused. */
export function keptFrom({ kept, roll, damage }: Card): Kept | undefined {
  if (!roll && damage.length === 0) return kept;
  const rolled = { ...kept?.damage };
  for (const id of new Set(damage.map(({ target }) => target.id))) {
    rolled[id] = damage
      .filter(({ target }) => target.id === id)
      .map(({ faces }, index) => [...faces, ...(rolled[id]?.[index]?.slice(faces.length) ?? [])]);
  }
  const hand = roll ? { faces: roll.hand.faces, boosts: roll.hand.boosts } : kept?.hand;
  return { hand, damage: rolled };
}

/** So many dice: those that are kept, and new ones for the rest. */
export function rollBeyond(dice: Dice, count: number, kept: readonly number[] = []): number[] {
  return [...kept.slice(0, count), ...rollMany(dice, Math.max(0, count - kept.length), 6)];
}
