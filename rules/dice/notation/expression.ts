import { refuse } from "@/rules/core/refusal";

export const OPERATORS = ["+", "-", "*", "/"] as const;
export const COMPARATORS = [">=", ">", "<=", "<", "=", "<>"] as const;
export type Operator = (typeof OPERATORS)[number];
export type Comparator = (typeof COMPARATORS)[number];

/** Some of a handful's dice, to keep or to drop. */
export interface Selection {
  which: "highest" | "lowest";
  count: number;
}

export interface Reroll {
  /** Otherwise until the die shows another face. */
  once: boolean;
  faces: { from: number; to: number }[];
}

export interface Handful {
  kind: "dice";
  count: number;
  sides: number;
  /** Three sides, which count as −1, 0 and 1. */
  fate: boolean;
  explodes: boolean;
  reroll: Reroll | null;
  keep: Selection | null;
  drop: Selection | null;
  position: number;
}

/** A handful whose count is itself rolled. */
export interface Counted {
  kind: "counted";
  count: Term;
  handful: Omit<Handful, "count">;
}

/** How far a Fate die's worth is below its face. */
export const FATE_OFFSET = 2;

export interface Operation {
  kind: "operation";
  operator: Operator;
  left: Term;
  right: Term;
  position: number;
}

export type Term =
  | Handful
  | Counted
  | Operation
  | { kind: "number"; value: number }
  | { kind: "negation"; inner: Term }
  | { kind: "brackets"; inner: Term }
  | { kind: "labelled"; inner: Term; label: string };

/** One roll of those that a text asks for. */
export interface Expression {
  /** Its part of the text, as typed. */
  text: string;
  times: number;
  hasDice: boolean;
  term: Term;
  comparison: { comparator: Comparator; target: Term } | null;
  comment: string | null;
}

const ARITHMETIC = {
  "+": (left, right) => left + right,
  "-": (left, right) => left - right,
  "*": (left, right) => left * right,
  "/": (left, right) => Math.floor(left / right),
} satisfies Record<Operator, (left: number, right: number) => number>;

export function calculate(operator: Operator, left: number, right: number): number {
  // Adding zero turns -0 into 0.
  return ARITHMETIC[operator](left, right) + 0;
}

const COMPARISONS = {
  ">=": (total, target) => total >= target,
  ">": (total, target) => total > target,
  "<=": (total, target) => total <= target,
  "<": (total, target) => total < target,
  "=": (total, target) => total === target,
  "<>": (total, target) => total !== target,
} satisfies Record<Comparator, (total: number, target: number) => boolean>;

export function holds(comparator: Comparator, total: number, target: number): boolean {
  return COMPARISONS[comparator](total, target);
}

export function exactOrRefuse(value: number, position: number): number {
  return Number.isSafeInteger(value) ? value : refuse("dice-number-too-large", { position });
}
