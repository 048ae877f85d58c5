import { chanceThat, type Spend } from "./distribution";
import { holds, type Comparator, type Term } from "./expression";
import { parseExpression } from "./parser";
import { createBudget, termDistribution, termMean, termRange } from "./term-odds";

export interface ExpressionPreview {
  /** A bound is null where explosions remove it. */
  min: number | null;
  max: number | null;
  mean: number;
  /** From 0 to 1, or null with no comparison. */
  chance: number | null;
}

function comparisonChance(term: Term, comparator: Comparator, target: Term, spend: Spend): number {
  const [totals, targets] = [termRange(term, spend), termRange(target, spend)];
  const worst = holds(comparator, totals.min, targets.max);
  const best = holds(comparator, totals.max, targets.min);
  const apart = totals.max < targets.min || totals.min > targets.max;
  if (worst === best && (comparator !== "=" || apart)) return Number(best);
  return chanceThat(comparator, termDistribution(term, spend), termDistribution(target, spend));
}

export function previewExpression(text: string): ExpressionPreview {
  const { term, comparison } = parseExpression(text);
  const spend = createBudget();
  const { min, max } = termRange(term, spend);
  return {
    min: Number.isFinite(min) ? min : null,
    max: Number.isFinite(max) ? max : null,
    chance: comparison && comparisonChance(term, comparison.comparator, comparison.target, spend),
    mean: termMean(term, spend),
  };
}
