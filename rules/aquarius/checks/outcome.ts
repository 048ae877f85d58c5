import { resume } from "@/rules/core/prompts/sequel";
import type { Transaction } from "@/rules/core/transaction";
import { checkpoint } from "@/rules/core/undo/checkpoint";
import { cards } from "./card";
import type { Roll } from "./card-schema";
import { totalOf } from "./total";

/** What a sequel of a check is given, once any luck has been spent. */
export interface CheckResult {
  cardId: string;
  /** Go by this, not by the total: the GM may have ruled. */
  success: boolean;
  total: number;
  /** Whether the total met the roll's second number. */
  metSecond: boolean;
}

/** The lowest total that wins. The initiator wins a tie with an opponent. */
export function toWin({ needed, opponent }: Roll): number | null {
  return opponent ? Math.max(needed ?? 0, totalOf(opponent)) : needed;
}

export function succeeds(roll: Roll): boolean {
  return totalOf(roll.hand) >= (toWin(roll) ?? 0);
}

/** Fixes the outcome of a card's roll, by the dice or by a ruling, and runs what follows. */
export function settle(tx: Transaction, cardId: string, ruling?: boolean): void {
  const { roll } = tx.entry(cards, cardId).data;
  if (!roll) return;
  const success = ruling ?? succeeds(roll);
  const judged = ruling !== undefined || toWin(roll) !== null;
  const outcome = success ? "success" : "failure";
  tx.revise(cards, cardId, (card) => {
    card.roll = { ...roll, outcome: judged ? outcome : "none", ruled: ruling !== undefined };
  });
  if (!roll.then) return;
  checkpoint(tx, cardId);
  const total = totalOf(roll.hand);
  const metSecond = total >= (roll.second?.needed ?? 0);
  resume<CheckResult>(tx, roll.then, { cardId, success, total, metSecond });
}
