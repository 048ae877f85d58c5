import { audienceFor } from "@/rules/core/characters/actor";
import { announce } from "@/rules/core/entries/notice";
import { phrase } from "@/rules/core/phrase";
import { refuse } from "@/rules/core/refusal";
import { whole } from "@/rules/core/schemas";
import type { Transaction } from "@/rules/core/transaction";
import { HIGHEST_LEVEL } from "../characters/attributes";
import { characters, type Figure } from "../characters/sheet";
import { addLine } from "../checks/card";
import type { CheckResult } from "../checks/outcome";
import { type Part, requirePool } from "../checks/pool";
import { attend } from "../time/alarms";
import { powerPool } from "./pools";

export const pointsSchema = whole(0, HIGHEST_LEVEL).default(0);

export function requirePower(tx: Transaction, psychic: Figure, field: string | null): void {
  requirePool(tx.view, psychic, { skill: "psychic", field });
  if (psychic.sheet.confidence === 0) refuse("psychic-drained", { name: psychic.name });
}

/** Any use of the power starts the day of rest afresh. */
export function drain(tx: Transaction, psychicId: string, points: number): void {
  attend(tx, psychicId, (sheet, now) => {
    sheet.confidence = Math.max(0, sheet.confidence - points);
    sheet.recoveringSince = now;
  });
}

/** Spends the points, and returns the pool that they buy. */
export function exert(
  tx: Transaction,
  psychic: Figure,
  field: string | null,
  points: number,
): Part[] {
  const { id, name, sheet } = psychic;
  requirePower(tx, psychic, field);
  if (points > sheet.confidence) refuse("not-enough-confidence", { name, left: sheet.confidence });
  drain(tx, id, points);
  return powerPool(tx.view, sheet, field, points);
}

export function faintIfDrained(tx: Transaction, psychicId: string): void {
  const psychic = tx.find(characters, psychicId);
  if (psychic?.sheet.confidence !== 0 || psychic.sheet.life === "dead") return;
  attend(tx, psychicId, (sheet) => void (sheet.awareness = "unconscious"));
  const audience = audienceFor(psychic);
  announce(tx, phrase("psychic-faints", { name: psychic.name }), { tone: "harm", audience });
}

/** What every use of a power ends with: a failure costs a point, and the last point, the senses. */
export function payForPower(
  tx: Transaction,
  psychicId: string,
  { cardId, success }: CheckResult,
): void {
  if (!success && tx.get(characters, psychicId).sheet.confidence > 0) {
    drain(tx, psychicId, 1);
    addLine(tx, cardId, phrase("confidence-lost"), { private: true });
  }
  faintIfDrained(tx, psychicId);
}
