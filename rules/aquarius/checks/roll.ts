import { actorOf } from "@/rules/core/characters/actor";
import type { Continuation } from "@/rules/core/prompts/sequel";
import type { Transaction } from "@/rules/core/transaction";
import type { Figure } from "../characters/sheet";
import { cards } from "./card";
import type { Hand, Kept } from "./card-schema";
import { rollBeyond } from "./kept";
import { offerLuck } from "./luck";
import { type CheckResult, settle } from "./outcome";
import { neededFor, type Part, poolSize } from "./pool";

export interface Roller {
  character: Figure;
  parts: Part[];
  luckless?: boolean;
}

export interface Check extends Roller {
  /** With an opponent, the least that their roll counts as. */
  difficulty: number | null;
  secretDifficulty?: boolean;
  opponent?: Roller | null;
  /** `label` is the code of the message `part.<code>`. */
  second?: { label: string; difficulty: number };
  /** Turn it off for a roll made in secret, or in bulk. */
  luck?: boolean;
  /** Runs at once or days later, and again after a ruling; it reads the table afresh. */
  then?: Continuation<CheckResult>;
}

function thrownBy(
  tx: Transaction,
  { character, parts, luckless }: Roller,
  kept?: Kept["hand"],
): Hand {
  const faces = rollBeyond(tx.dice, poolSize(tx.view, parts), kept?.faces);
  const boosts = kept?.boosts ?? [];
  return { actor: actorOf(character), parts, faces, boosts, ...(luckless && { luckless }) };
}

/** Rolls a check on an open card: the initiator's dice first, then the opponent's. */
export function rollCheck(tx: Transaction, cardId: string, check: Check): void {
  const { difficulty, secretDifficulty = false, second, luck = true } = check;
  const hand = thrownBy(tx, check, tx.entry(cards, cardId).data.kept?.hand);
  const opponent = check.opponent ? thrownBy(tx, check.opponent) : null;
  tx.revise(cards, cardId, (card) => {
    card.roll = {
      hand,
      opponent,
      difficulty,
      secretDifficulty,
      needed: difficulty === null ? null : neededFor(tx.view, difficulty),
      second: second ? { ...second, needed: neededFor(tx.view, second.difficulty) } : null,
      outcome: "pending",
      ruled: false,
      then: check.then ?? null,
    };
  });
  if (luck) offerLuck(tx, cardId);
  else settle(tx, cardId);
}
