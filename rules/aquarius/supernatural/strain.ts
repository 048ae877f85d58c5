import { audienceFor } from "@/rules/core/characters/actor";
import { announce } from "@/rules/core/entries/notice";
import { phrase } from "@/rules/core/phrase";
import { refuse } from "@/rules/core/refusal";
import { whole } from "@/rules/core/schemas";
import type { Table } from "@/rules/core/table";
import { HIGHEST_LEVEL } from "../characters/attributes";
import { characters, type Figure } from "../characters/sheet";
import { addLine } from "../checks/card";
import type { CheckResult } from "../checks/outcome";
import { type Part, requirePool } from "../checks/pool";
import { attend } from "../time/alarms";
import { dropContacts } from "./contact";
import { powerPool } from "./pools";

export const pointsSchema = whole(0, HIGHEST_LEVEL).default(0);

export function requirePower(table: Table, psychic: Figure, field: string | null): void {
  requirePool(table.view, psychic, { skill: "psychic", field });
  if (psychic.sheet.confidence === 0) refuse("psychic-drained", { name: psychic.name });
}

/** Any use of the power starts the day of rest afresh. */
export function drain(table: Table, psychicId: string, points: number): void {
  attend(table, psychicId, (sheet, now) => {
    sheet.confidence = Math.max(0, sheet.confidence - points);
    sheet.recoveringSince = now;
  });
}

/** Spends the points, and returns the pool that they buy. */
export function exert(table: Table, psychic: Figure, field: string | null, points: number): Part[] {
  const { id, name, sheet } = psychic;
  requirePower(table, psychic, field);
  if (points > sheet.confidence) refuse("not-enough-confidence", { name, left: sheet.confidence });
  drain(table, id, points);
  return powerPool(table.view, sheet, field, points);
}

export function faintIfDrained(table: Table, psychicId: string): void {
  const psychic = table.find(characters, psychicId);
  if (psychic?.sheet.confidence !== 0 || psychic.sheet.life === "dead") return;
  attend(table, psychicId, (sheet) => void (sheet.awareness = "unconscious"));
  dropContacts(table, ({ telepathId }) => telepathId === psychicId);
  const audience = audienceFor(psychic);
  announce(table, phrase("psychic-faints", { name: psychic.name }), { tone: "harm", audience });
}

/** What every use of a power ends with: a failure costs a point, and the last point, the senses. */
export function payForPower(
  table: Table,
  psychicId: string,
  { cardId, success }: CheckResult,
): void {
  if (!success && table.get(characters, psychicId).sheet.confidence > 0) {
    drain(table, psychicId, 1);
    addLine(table, cardId, phrase("confidence-lost"), { private: true });
  }
  faintIfDrained(table, psychicId);
}
