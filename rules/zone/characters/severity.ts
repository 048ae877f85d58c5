import { refuse } from "@/rules/core/refusal";

export const SEVERITIES = ["scratch", "light", "medium", "heavy", "mortal"] as const;
export type Severity = (typeof SEVERITIES)[number];

/** "out" is out of action but in no danger: unconscious, bound or fled. */
export const CONDITIONS = ["able", "out", "dying", "dead"] as const;
export type Condition = (typeof CONDITIONS)[number];

export const INJURY_DIE = 10;
/** Enough for every round of the longest burst that a table can allow. */
export const MOST_HITS = 20;

/** One step lighter; a scratch is gone. */
export function eased(severity: Severity): Severity | null {
  return SEVERITIES[SEVERITIES.indexOf(severity) - 1] ?? null;
}

interface Someone {
  name: string;
  sheet: { condition: Condition };
}

export function canAct({ condition }: { condition: Condition }): boolean {
  return condition === "able";
}

export function requireAble({ name, sheet }: Someone): void {
  if (!canAct(sheet)) refuse("unable", { name, condition: sheet.condition }, "conflict");
}

export function requireAlive({ name, sheet: { condition } }: Someone): void {
  if (condition === "dead") refuse("unable", { name, condition }, "conflict");
}
