import type { View } from "@/rules/core/view";
import { figureIn } from "../characters/figures";
import type { Sheet } from "../characters/sheet";
import { canRoll, neededFor, type Part, poolFor, poolSize } from "../checks/pool";
import { canAct } from "../wounds/ability";
import type { Timer } from "../wounds/condition";
import { pyramidIn, tierFor } from "../wounds/pyramid";
import type { Cares } from "./care";
import { easeRipe, nextEasing, woundDifficulty } from "./healing";
import { FULL_SLEEP, limitOf, type Need, NEED_TERMS, sleepDifficulty, starvesAt } from "./needs";
import { DAY, MINUTE, ROUND } from "./units";
import { tend } from "./upkeep";

/** What needs no dice. */
const CHANGES = ["healing", "recovery", "rest", "starving"] as const;
export const BURNS = ["fire", "acid"] as const;
export const CHECKS = ["dying", "air", "water", "food", "sleep", "treatment"] as const;
/** Things due at the same moment come in this order. */
export const DUE_KINDS = [...CHANGES, ...BURNS, ...CHECKS] as const;

export type Change = (typeof CHANGES)[number];
export type Burn = (typeof BURNS)[number];
export type Ordeal = (typeof CHECKS)[number];
export type DueKind = (typeof DUE_KINDS)[number];

export interface Due {
  kind: DueKind;
  at: number;
}

export interface Body {
  id: string;
  sheet: Sheet;
}

export function isChange(kind: DueKind): kind is Change {
  return CHANGES.some((change) => change === kind);
}

export function isBurn(kind: DueKind): kind is Burn {
  return kind === "fire" || kind === "acid";
}

export function periodOf(kind: Burn | Need | "dying"): number {
  if (isBurn(kind)) return ROUND;
  return kind === "dying" ? MINUTE : NEED_TERMS[kind].every;
}

/** The first beat, a whole number of periods after `since`, that has neither come nor gone by. */
export function nextBeat({ since, last }: Timer, period: number, now: number): number {
  const beats = Math.ceil((Math.max(now, last + 1) - since) / period);
  return since + Math.max(1, beats) * period;
}

export function doctorOf(view: View, patientId: string): Body | undefined {
  const doctorId = view.find<Cares>("care", patientId)?.doctorId;
  const sheet = doctorId ? figureIn(view, doctorId)?.sheet : null;
  if (!doctorId || !sheet || sheet.doomed) return undefined;
  return canRoll(view, sheet, { skill: "medicine" }) ? { id: doctorId, sheet } : undefined;
}

/** When someone can next act, if nothing but time is needed for it. */
function ableAt(sheet: Sheet, now: number): number | null {
  const { awareness, confidence, restingSince, recoveringSince } = sheet;
  if (canAct(sheet)) return now;
  if (awareness === "asleep") return restingSince === null ? null : restingSince + FULL_SLEEP;
  return confidence > 0 || recoveringSince === null ? null : recoveringSince + DAY;
}

function treatmentAt(view: View, { id, sheet }: Body, now: number): number | null {
  const [care, doctor] = [view.find<Cares>("care", id), doctorOf(view, id)];
  if (!care || !doctor || sheet.dying) return null;
  const ready = ableAt(doctor.sheet, now);
  return ready === null ? null : Math.max(ready, care.rollAt);
}

export interface OrdealTerms {
  rollerId: string;
  parts: Part[];
  difficulty: number;
}

export function termsOf(view: View, body: Body, kind: Ordeal, now: number): OrdealTerms {
  const { id, sheet } = body;
  if (kind === "treatment") {
    const doctor = doctorOf(view, id) ?? body;
    const parts = poolFor(view, doctor.sheet, { skill: "medicine" });
    return { rollerId: doctor.id, parts, difficulty: woundDifficulty(sheet) };
  }
  const parts = poolFor(view, sheet, { attribute: "endurance" });
  if (kind === "dying") return { rollerId: id, parts, difficulty: woundDifficulty(sheet) };
  return { rollerId: id, parts, difficulty: kind === "sleep" ? sleepDifficulty(sheet, now) : 15 };
}

/** A check that cannot fail is not rolled, or it could come round for ever. */
function couldFail(view: View, body: Body, kind: Ordeal, now: number): boolean {
  const { parts, difficulty } = termsOf(view, body, kind, now);
  return poolSize(view, parts) < neededFor(view, difficulty);
}

function nextWant(sheet: Sheet, need: Need, now: number): number | null {
  const [timer, limit] = [sheet.without[need], limitOf(sheet, need)];
  if (!timer || limit === null || sheet.life !== "alive" || sheet.doomed) return null;
  if (need === "sleep" && !canAct(sheet)) return null;
  return nextBeat({ since: limit, last: timer.last }, periodOf(need), now);
}

function dueAt(view: View, body: Body, kind: DueKind, now: number): number | null {
  const { sheet } = body;
  const healing = sheet.healingPausedAt === null;
  switch (kind) {
    case "healing":
      return healing && sheet.wounds.length > 0 ? nextEasing(pyramidIn(view), sheet, now) : null;
    case "recovery":
      return sheet.recoveringSince === null ? null : sheet.recoveringSince + DAY;
    case "rest":
      return sheet.restingSince === null ? null : sheet.restingSince + FULL_SLEEP;
    case "starving":
      return healing ? starvesAt(sheet) : null;
    case "fire":
      return sheet.fire && tierFor(pyramidIn(view), 6 * sheet.fire.dice)
        ? nextBeat(sheet.fire, ROUND, now)
        : null;
    case "acid":
      return sheet.acid && nextBeat(sheet.acid, ROUND, now);
    case "dying":
      return sheet.dying && couldFail(view, body, kind, now)
        ? nextBeat(sheet.dying, MINUTE, now)
        : null;
    case "treatment":
      return treatmentAt(view, body, now);
    case "sleep":
      return nextWant(sheet, kind, now);
    default:
      return sheet.without[kind] && couldFail(view, body, kind, now)
        ? nextWant(sheet, kind, now)
        : null;
  }
}

/** The next thing to fall due for a tended sheet, among `kinds`. What is overdue is due now. */
export function nextDue(
  view: View,
  body: Body,
  now: number,
  kinds: readonly DueKind[] = DUE_KINDS,
): Due | null {
  if (body.sheet.life === "dead" || body.sheet.doomed) return null;
  let first: Due | null = null;
  for (const kind of kinds) {
    const at = Math.max(now, dueAt(view, body, kind, now) ?? Infinity);
    if (at < (first?.at ?? Infinity)) first = { kind, at };
  }
  return first;
}

/** Applies what needs no dice, and returns how many things it changed. */
export function applyChange(view: View, sheet: Sheet, kind: Change, now: number): number {
  let changed = 1;
  if (kind === "healing") changed = easeRipe(pyramidIn(view), sheet, now).length;
  if (kind === "recovery") {
    if (sheet.confidence === 0 && sheet.awareness === "unconscious") sheet.awareness = "awake";
    sheet.confidence++;
    sheet.recoveringSince = now;
  }
  if (kind === "rest") {
    if (sheet.awareness === "asleep") sheet.awareness = "awake";
    sheet.fatigue = 0;
    sheet.without.sleep = null;
  }
  tend(sheet, now);
  return changed;
}
