import { sum } from "@/rules/dice/dice";

export interface Spread {
  rolled: number;
  mean: number;
  expectedMean: number;
  /** How often each face should come up. */
  expectedCount: number;
  luck: "few" | "usual" | "high" | "low";
}

const FEWEST_TO_JUDGE = 30;
/** Fair dice fall outside this many standard errors one time in twenty. */
const UNUSUAL = 1.96;

function luckOf(rolled: number, errors: number): Spread["luck"] {
  if (rolled < FEWEST_TO_JUDGE) return "few";
  if (Math.abs(errors) <= UNUSUAL) return "usual";
  return errors > 0 ? "high" : "low";
}

export function spreadOf(counts: readonly number[]): Spread {
  const sides = counts.length;
  const rolled = sum(counts);
  const mean = sum(counts.map((count, index) => count * (index + 1))) / rolled;
  const expectedMean = (sides + 1) / 2;
  const errors = (mean - expectedMean) / Math.sqrt((sides ** 2 - 1) / 12 / rolled);
  return {
    rolled,
    mean,
    expectedMean,
    expectedCount: rolled / sides,
    luck: luckOf(rolled, errors),
  };
}
