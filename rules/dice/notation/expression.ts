import { refuse } from "@/rules/core/refusal";

export const OPERATORS = ["+", "-", "*", "/"] as const;
export const COMPARATORS = [">=", ">", "<=", "<", "="] as const;
export type Operator = (typeof OPERATORS)[number];
export type Comparator = (typeof COMPARATORS)[number];

export interface Keep {
  which: "highest" | "lowest";
  count: number;
}

export interface Handful {
  kind: "dice";
  count: number;
  sides: number;
  explodes: boolean;
  keep: Keep | null;
  position: number;
}

export interface Operation {
  kind: "operation";
  operator: Operator;
  left: Term;
  right: Term;
  position: number;
}

export type Term =
  | Handful
  | Operation
  | { kind: "number"; value: number }
  | { kind: "negation"; inner: Term }
  | { kind: "brackets"; inner: Term };

export interface Expression {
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
} satisfies Record<Comparator, (total: number, target: number) => boolean>;

export function holds(comparator: Comparator, total: number, target: number): boolean {
  return COMPARISONS[comparator](total, target);
}

export function exactOrRefuse(value: number, position: number): number {
  return Number.isSafeInteger(value) ? value : refuse("dice-number-too-large", { position });
}
