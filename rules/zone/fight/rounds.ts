import { announce } from "@/rules/core/entries/notice";
import { phrase } from "@/rules/core/phrase";
import { prompts } from "@/rules/core/prompts/prompt";
import type { Table } from "@/rules/core/table";
import { currentFight, type Fight, type Fighter, fights, isAble } from "./fight";

export function freshFighter(table: Table, groupId: string): Fighter {
  return { groupId, turnId: table.newId(), attack: true, action: true, done: false };
}

/** The first group, from `start` on, in which someone has still to act. */
function firstReady(table: Table, fight: Fight, start: number): string | undefined {
  const ready = Object.entries(fight.fighters).filter(
    ([id, { done }]) => !done && isAble(table, id),
  );
  return fight.order.slice(start).find(({ id }) => ready.some(([, { groupId }]) => groupId === id))
    ?.id;
}

function beginRound(table: Table, fightId: string): void {
  const { round } = table.update(fights, fightId, (fight) => {
    fight.round += 1;
    for (const [id, { groupId }] of Object.entries(fight.fighters)) {
      fight.fighters[id] = freshFighter(table, groupId);
    }
    const manned = new Set(Object.values(fight.fighters).map(({ groupId }) => groupId));
    fight.order = fight.order.filter(({ id }) => fight.bySide || manned.has(id));
    fight.turn = firstReady(table, fight, 0) ?? fight.turn;
  });
  announce(table, phrase("round", { round }), { tone: "divider" });
}

/**
 * Passes the turn on if nobody is left to take it. It waits for open defences, since each spends
 * an action of the round in which it was called for.
 */
export function moveOn(table: Table): void {
  const fight = currentFight(table);
  if (!fight || table.all(prompts).some(({ kind }) => kind === "defence")) return;
  const current = fight.order.findIndex(({ id }) => id === fight.turn);
  const turn = firstReady(table, fight, Math.max(0, current));
  if (turn) table.put(fights, { ...fight, turn });
  else if (Object.keys(fight.fighters).some((id) => isAble(table, id))) beginRound(table, fight.id);
}
