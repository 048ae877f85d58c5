import { chanceThat, type Spend } from "./distribution";
import { holds, type Comparator, type Expression, type Term } from "./expression";
import { parseRolls } from "./parser";
import { createBudget, termDistribution, termMean, termRange } from "./term-odds";

export interface RollOdds {
  /** A bound is null where explosions remove it. */
  min: number | null;
  max: number | null;
  mean: number;
  /** From 0 to 1, or null with no comparison. */
  chance: number | null;
}

/** The odds are those of the first roll. */
export interface ExpressionPreview extends RollOdds {
  /** Present when the text asks for more than one. */
  rolls?: (RollOdds & { expression: string; times: number })[];
  /** Present when it is only arithmetic. */
  diceless?: true;
}

function comparisonChance(term: Term, comparator: Comparator, target: Term, spend: Spend): number {
  const [totals, targets] = [termRange(term, spend), termRange(target, spend)];
  const worst = holds(comparator, totals.min, targets.max);
  const best = holds(comparator, totals.max, targets.min);
  const apart = totals.max < targets.min || totals.min > targets.max;
  const isOrder = comparator !== "=" && comparator !== "<>";
  if (worst === best && (isOrder || apart)) return Number(best);
  return chanceThat(comparator, termDistribution(term, spend), termDistribution(target, spend));
}

function oddsOf({ term, comparison }: Expression, spend: Spend): RollOdds {
  const { min, max } = termRange(term, spend);
  return {
    min: Number.isFinite(min) ? min : null,
    max: Number.isFinite(max) ? max : null,
    chance: comparison && comparisonChance(term, comparison.comparator, comparison.target, spend),
    mean: termMean(term, spend),
  };
}

export function previewExpression(text: string): ExpressionPreview {
  const [first, ...others] = parseRolls(text);
  const spend = createBudget();
  const odds = oddsOf(first, spend);
  if (!first.hasDice) return { ...odds, diceless: true };
  if (first.times === 1 && others.length === 0) return odds;
  const rolls = [first, ...others].map((roll) => ({
    expression: roll.text,
    times: roll.times,
    ...(roll === first ? odds : oddsOf(roll, spend)),
  }));
  return { ...odds, rolls };
}
