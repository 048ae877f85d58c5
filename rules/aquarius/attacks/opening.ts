import { audienceFor, isUnwatched } from "@/rules/core/characters/actor";
import type { Audience } from "@/rules/core/entries/kind";
import { phrase } from "@/rules/core/phrase";
import { refuse } from "@/rules/core/refusal";
import { idSchema } from "@/rules/core/schemas";
import type { Transaction } from "@/rules/core/transaction";
import { characters, type Figure } from "../characters/sheet";
import { addLine, openCard } from "../checks/card";
import { modifierSchema } from "../checks/terms";
import { type Veil, veilOf } from "../checks/veil";
import { type Declaration, declarationShape, readyCharacter, spendAction } from "../rounds/actions";
import { requireNone } from "../rounds/obstacle";
import { roundsIn } from "../arms/arms";
import type { AttackIntent, AttackPlan } from "./attack-plan";
import { coverRow } from "../positions/bearing";
import { metresSchema } from "../positions/layout";
import { isConcealed } from "../positions/place";
import { correct } from "../positions/placing";

export const attackShape = {
  characterId: idSchema,
  ...declarationShape,
  modifier: modifierSchema.optional(),
  metres: metresSchema.optional(),
};

export function readyAttacker(tx: Transaction, { characterId, modifier }: AttackIntent): Figure {
  const attacker = readyCharacter(tx, characterId);
  if (modifier && !tx.byGm) refuse("gm-only", {}, "forbidden");
  return attacker;
}

/** A hidden attacker shows as "someone", since the target cannot help noticing. */
function witnesses(attacker: Figure, target: Figure | null): Audience {
  if (!target) return audienceFor(attacker);
  return isUnwatched(target) ? audienceFor(attacker, target) : "all";
}

/** Who may learn how far apart these are: everyone, unless that would show where one hides. */
export function distanceKnownTo(tx: Transaction, ...parties: (Figure | null)[]): Audience {
  const present = parties.filter((party) => party !== null);
  return audienceFor(
    ...present.map(({ id, seatId }) => ({ seatId, hidden: isConcealed(tx.view, id) })),
  );
}

interface Parties {
  attacker: Figure;
  target: Figure | null;
  audience?: Audience;
  veil?: Veil | undefined;
}

type Opening = Pick<AttackPlan, "title" | "given" | "bearing" | "obstacle">;

/** Says on the card what the attacker corrected, and keeps it for the next attack. */
function noteCorrections(
  tx: Transaction,
  cardId: string,
  { given, bearing }: Opening,
  pair: string[],
): void {
  const metres = bearing.metres === given.metres ? undefined : bearing.metres;
  const cover = bearing.cover === given.cover ? undefined : bearing.cover;
  if (metres !== undefined)
    addLine(tx, cardId, phrase("distance-adjusted", { was: given.metres, metres }));
  if (cover !== undefined) {
    const names = {
      was: coverRow(tx.view, given.cover).name,
      cover: coverRow(tx.view, cover).name,
    };
    addLine(tx, cardId, phrase("cover-adjusted", names));
  }
  const [from, to] = pair;
  if (from && to) correct(tx, { from, to, on: given.on }, { metres, cover });
}

/** Refuses the attack, or spends its action and opens its card. */
export function openAttack(
  tx: Transaction,
  { attacker, target, audience = witnesses(attacker, target), veil }: Parties,
  plan: Opening,
  { actions, moment }: Declaration,
): string {
  requireNone(plan.obstacle);
  spendAction(tx, attacker.id, { actions, moment });
  const cardId = openCard(tx, {
    actor: attacker,
    target,
    title: plan.title,
    verdict: "hit",
    audience,
    veil: veil ?? veilOf(distanceKnownTo(tx, attacker, target)),
  });
  noteCorrections(tx, cardId, plan, target ? [attacker.id, target.id] : []);
  return cardId;
}

/** Takes a weapon in hand and spends from it. Returns what it has left. */
export function wield(tx: Transaction, characterId: string, weaponId: string, rounds = 0): number {
  const { sheet } = tx.update(characters, characterId, ({ sheet: draft }) => {
    const weapon = draft.weapons.find(({ id }) => id === weaponId);
    if (weapon) weapon.rounds = roundsIn(tx.view, weapon) - rounds;
    draft.inHand = weaponId;
  });
  return sheet.weapons.find(({ id }) => id === weaponId)?.rounds ?? 0;
}
