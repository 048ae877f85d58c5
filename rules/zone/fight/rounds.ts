import { isAble } from "@/rules/core/characters/player";
import { announce } from "@/rules/core/entries/notice";
import { phrase } from "@/rules/core/phrase";
import { prompts } from "@/rules/core/prompts/prompt";
import type { Transaction } from "@/rules/core/transaction";
import { currentFight, type Fight, type Fighter, fights } from "./fight";

export function freshFighter(tx: Transaction, groupId: string): Fighter {
  return { groupId, turnId: tx.newId(), attack: true, action: true, done: false };
}

/** The first group, from `start` on, in which someone has still to act. */
function firstReady(tx: Transaction, fight: Fight, start: number): string | undefined {
  const ready = Object.entries(fight.fighters).filter(([id, { done }]) => !done && isAble(tx, id));
  return fight.order.slice(start).find(({ id }) => ready.some(([, { groupId }]) => groupId === id))
    ?.id;
}

function beginRound(tx: Transaction, fightId: string): void {
  const { round } = tx.update(fights, fightId, (fight) => {
    fight.round += 1;
    for (const [id, { groupId }] of Object.entries(fight.fighters)) {
      fight.fighters[id] = freshFighter(tx, groupId);
    }
    const manned = new Set(Object.values(fight.fighters).map(({ groupId }) => groupId));
    fight.order = fight.order.filter(({ id }) => fight.bySide || manned.has(id));
    fight.turn = firstReady(tx, fight, 0) ?? fight.turn;
  });
  announce(tx, phrase("round", { round }), { tone: "divider" });
}

/**
 * Passes the turn on if nobody is left to take it. It waits for open defences, since each spends
 * an action of the round in which it was called for.
 */
export function moveOn(tx: Transaction): void {
  const fight = currentFight(tx);
  if (!fight || tx.all(prompts).some(({ kind }) => kind === "defence")) return;
  const current = fight.order.findIndex(({ id }) => id === fight.turn);
  const turn = firstReady(tx, fight, Math.max(0, current));
  if (turn) tx.put(fights, { ...fight, turn });
  else if (Object.keys(fight.fighters).some((id) => isAble(tx, id))) beginRound(tx, fight.id);
}
