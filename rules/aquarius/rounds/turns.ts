import { announce } from "@/rules/core/entries/notice";
import { phrase } from "@/rules/core/phrase";
import { isBlocked } from "@/rules/core/prompts/waiting";
import type { Transaction } from "@/rules/core/transaction";
import { playMovesOn } from "@/rules/core/undo/checkpoint";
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

function hasTurnToTake(tx: Transaction, characterId: string): boolean {
  const fighter = tx.one(fight).fighters[characterId];
  const character = tx.find(characters, characterId);
  return !!fighter && !!character && canAct(character.sheet) && hasActionsLeft(fighter.tally);
}

/** Runs a step between turns, and says whether its listeners left the fight between turns. */
function stillBetweenTurns(tx: Transaction, step: () => void): boolean {
  step();
  const { round, turnId } = tx.one(fight);
  return round > 0 && turnId === null;
}

export function beginTurn(tx: Transaction, characterId: string | null): void {
  tx.set(fight, { ...tx.one(fight), acting: characterId, turnId: tx.newId() });
  if (characterId !== null) tx.emit(turnStarted, { characterId });
}

function closeTurn(tx: Transaction, characterId: string | null): void {
  tx.change(fight, (state) => {
    const fighter = characterId === null ? undefined : state.fighters[characterId];
    if (fighter) fighter.done = true;
    state.acting = null;
    state.turnId = null;
  });
  if (characterId !== null) tx.emit(turnEnded, { characterId });
}

/** Gives the turn to the next fighter who can use it. True if the round ran out first. */
function runsOut(tx: Transaction): boolean {
  for (;;) {
    const next = lineUp(tx.one(fight)).find(({ done }) => !done);
    if (!next) return true;
    if (hasTurnToTake(tx, next.id)) {
      beginTurn(tx, next.id);
      return false;
    }
    if (!stillBetweenTurns(tx, () => closeTurn(tx, next.id))) return false;
  }
}

export function beginRound(tx: Transaction): void {
  const { round } = tx.change(fight, (state) => {
    state.id ??= tx.newId();
    state.round++;
    for (const fighter of Object.values(state.fighters)) {
      fighter.early = fighter.waits;
      fighter.waits = false;
      fighter.done = false;
      fighter.ambush &&= state.round === 1;
      fighter.tally = freshTally(fighter.tally.unplanned);
    }
  });
  announce(tx, phrase("round", { round }), { tone: "divider" });
  if (!stillBetweenTurns(tx, () => tx.emit(roundStarted, { round }))) return;
  // With nobody able to act the round is the GM's to end, or rounds would pass without limit.
  if (runsOut(tx)) beginTurn(tx, null);
}

/** Ends the current turn, and the round if it was the last. Between turns it does nothing. */
export function endTurn(tx: Transaction): void {
  const { turnId, acting, round } = tx.one(fight);
  if (turnId === null) return;
  playMovesOn(tx);
  if (!stillBetweenTurns(tx, () => closeTurn(tx, acting)) || !runsOut(tx)) return;
  if (stillBetweenTurns(tx, () => tx.emit(roundEnded, { round }))) beginRound(tx);
}

/** The last step of a deed: the turn passes by itself once its fighter has nothing left to do. */
export function endTurnIfSpent(tx: Transaction, characterId: string): void {
  if (tx.one(fight).acting === characterId && !hasTurnToTake(tx, characterId)) endTurn(tx);
}

/** As `endTurnIfSpent`, for a deed that may outlast the turn in which it began. */
export function closeDeed(tx: Transaction, characterId: string, turnId: string | null): void {
  if (tx.one(fight).turnId === turnId) endTurnIfSpent(tx, characterId);
}

function hasFallen(tx: Transaction, characterId: string | null): boolean {
  const character = characterId === null ? undefined : tx.find(characters, characterId);
  return !!character && !canAct(character.sheet) && !isBlocked(tx.view, character.id);
}

/** However a fighter fell, their turn passes as soon as no question holds them up. */
export function passOverFallen(tx: Transaction): void {
  while (hasFallen(tx, tx.one(fight).acting)) endTurn(tx);
}
