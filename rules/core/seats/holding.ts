import { LIMITS } from "../limits";
import { refuse } from "../refusal";
import type { Transaction } from "../transaction";
import { knockOfAccount, knocks } from "./knock";
import { type Seat, seatOfAccount, seats } from "./seat";

export function presentSeat(tx: Transaction, seatId: string): Seat {
  const seat = tx.find(seats, seatId);
  if (!seat || seat.status === "removed") refuse("no-such-seat", {}, "missing");
  return seat;
}

export function dropKnock(tx: Transaction, accountId: string): void {
  const knock = knockOfAccount(tx, accountId);
  if (knock) tx.remove(knocks, knock.id);
}

/** Takes an account away from its seat and from the door. The seat stays as it is. */
export function release(tx: Transaction, accountId: string): void {
  dropKnock(tx, accountId);
  const seat = seatOfAccount(tx, accountId);
  if (!seat) return;
  tx.put(seats, { ...seat, accountIds: seat.accountIds.filter((id) => id !== accountId) });
}

/** Gives the account this seat, in place of any other, and beside the seat's holders or alone. */
export function hold(
  tx: Transaction,
  seatId: string,
  accountId: string,
  { alone }: { alone: boolean },
): void {
  release(tx, accountId);
  const seat = presentSeat(tx, seatId);
  const accountIds = alone ? [accountId] : [...seat.accountIds, accountId];
  if (accountIds.length > LIMITS.accountsOfSeat) {
    refuse("seat-device-limit", { max: LIMITS.accountsOfSeat });
  }
  tx.put(seats, { ...seat, accountIds });
}
