import { announce } from "@/rules/core/entries/notice";
import { phrase } from "@/rules/core/phrase";
import { isBlocked } from "@/rules/core/prompts/waiting";
import type { Table } from "@/rules/core/table";
import { characters } from "../characters/sheet";
import { canAct } from "../wounds/ability";
import { hasActionsLeft } from "./action-plan";
import {
  fight,
  lineUp,
  roundEnded,
  roundStarted,
  type Tally,
  turnEnded,
  turnStarted,
} from "./fight";

export function freshTally(spent = 0): Tally {
  return { declared: null, spent, unplanned: 0, whole: false, moved: 0 };
}

function hasTurnToTake(table: Table, characterId: string): boolean {
  const fighter = table.one(fight).fighters[characterId];
  const character = table.find(characters, characterId);
  return !!fighter && !!character && canAct(character.sheet) && hasActionsLeft(fighter.tally);
}

/** Runs a step between turns, and says whether its listeners left the fight between turns. */
function stillBetweenTurns(table: Table, step: () => void): boolean {
  step();
  const { round, turnId } = table.one(fight);
  return round > 0 && turnId === null;
}

export function beginTurn(table: Table, characterId: string | null): void {
  table.set(fight, { ...table.one(fight), acting: characterId, turnId: table.newId() });
  if (characterId !== null) table.emit(turnStarted, { characterId });
}

function closeTurn(table: Table, characterId: string | null): void {
  table.change(fight, (state) => {
    const fighter = characterId === null ? undefined : state.fighters[characterId];
    if (fighter) fighter.done = true;
    state.acting = null;
    state.turnId = null;
  });
  if (characterId !== null) table.emit(turnEnded, { characterId });
}

/** Gives the turn to the next fighter who can use it. True if the round ran out first. */
function runsOut(table: Table): boolean {
  for (;;) {
    const next = lineUp(table.one(fight)).find(({ done }) => !done);
    if (!next) return true;
    if (hasTurnToTake(table, next.id)) {
      beginTurn(table, next.id);
      return false;
    }
    if (!stillBetweenTurns(table, () => closeTurn(table, next.id))) return false;
  }
}

export function beginRound(table: Table): void {
  const { round } = table.change(fight, (state) => {
    state.round++;
    for (const fighter of Object.values(state.fighters)) {
      fighter.early = fighter.waits;
      fighter.waits = false;
      fighter.done = false;
      fighter.ambush &&= state.round === 1;
      fighter.tally = freshTally(fighter.tally.unplanned);
    }
  });
  announce(table, phrase("round", { round }), { tone: "divider" });
  if (!stillBetweenTurns(table, () => table.emit(roundStarted, { round }))) return;
  // With nobody able to act the round is the GM's to end, or rounds would pass without limit.
  if (runsOut(table)) beginTurn(table, null);
}

/** Ends the current turn, and the round if it was the last. Between turns it does nothing. */
export function endTurn(table: Table): void {
  const { turnId, acting, round } = table.one(fight);
  if (turnId === null) return;
  if (!stillBetweenTurns(table, () => closeTurn(table, acting)) || !runsOut(table)) return;
  if (stillBetweenTurns(table, () => table.emit(roundEnded, { round }))) beginRound(table);
}

/** The last step of a deed: the turn passes by itself once its fighter has nothing left to do. */
export function endTurnIfSpent(table: Table, characterId: string): void {
  if (table.one(fight).acting === characterId && !hasTurnToTake(table, characterId)) endTurn(table);
}

/** As `endTurnIfSpent`, for a deed that may outlast the turn in which it began. */
export function closeDeed(table: Table, characterId: string, turnId: string | null): void {
  if (table.one(fight).turnId === turnId) endTurnIfSpent(table, characterId);
}

/** The last step of a ruling: the turn passes if it has left the acting fighter unable to act. */
export function endTurnIfFallen(table: Table): void {
  const { acting } = table.one(fight);
  const character = acting === null ? undefined : table.find(characters, acting);
  if (character && !canAct(character.sheet) && !isBlocked(table.view, character.id)) endTurn(table);
}
