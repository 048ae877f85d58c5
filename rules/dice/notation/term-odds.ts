import { refuse } from "@/rules/core/refusal";
import { certain, combine, meanOf, mix, type Distribution, type Spend } from "./distribution";
import { calculate, exactOrRefuse, type Operation, type Operator, type Term } from "./expression";
import { handfulDistribution, handfulMean, handfulRange } from "./handful-odds";

export interface Range {
  min: number;
  max: number;
}

/** A step is about one pass of an inner loop, so one expression cannot hold up other tables. */
const BUDGET = 5_000_000;

export function createBudget(): Spend {
  let left = BUDGET;
  return (steps) => {
    left -= steps;
    if (left < 0) refuse("dice-too-complex", { position: 1 });
  };
}

export function termDistribution(term: Term, spend: Spend): Distribution {
  switch (term.kind) {
    case "number":
      return certain(term.value);
    case "dice":
      return handfulDistribution(term, spend);
    case "counted": {
      const of = (count: number): Distribution =>
        handfulDistribution({ ...term.handful, count }, spend);
      return mix(termDistribution(term.count, spend), of, spend);
    }
    case "brackets":
    case "labelled":
      return termDistribution(term.inner, spend);
    case "negation":
      return combine("-", certain(0), termDistribution(term.inner, spend), spend);
    case "operation": {
      const left = termDistribution(term.left, spend);
      return combine(term.operator, left, termDistribution(term.right, spend), spend);
    }
  }
}

export function termMean(term: Term, spend: Spend): number {
  switch (term.kind) {
    case "number":
      return term.value;
    case "dice":
      return handfulMean(term, spend);
    case "counted": {
      const { values, chances } = termDistribution(term.count, spend);
      const means = values.map((count) => handfulMean({ ...term.handful, count }, spend));
      return meanOf({ values: means, chances });
    }
    case "brackets":
    case "labelled":
      return termMean(term.inner, spend);
    case "negation":
      return 0 - termMean(term.inner, spend);
    case "operation":
      if (term.operator === "/") return meanOf(termDistribution(term, spend));
      return calculate(term.operator, termMean(term.left, spend), termMean(term.right, spend));
  }
}

/** The divisor's extremes on each side of zero. Refuses one that could be zero. */
function divisorExtremes({ right, position }: Operation, spend: Spend): number[] {
  const { min, max } = termRange(right, spend);
  if (min > 0 || max < 0) return [min, max];
  if (min === 0 || max === 0 || !Number.isFinite(max - min)) {
    refuse("dice-zero-divisor", { position });
  }

  const { values } = termDistribution(right, spend);
  if (values.includes(0)) refuse("dice-zero-divisor", { position });
  const nearestBelow = values.findLast((value) => value < 0) ?? min;
  const nearestAbove = values.find((value) => value > 0) ?? max;
  return [min, nearestBelow, nearestAbove, max];
}

/** The value that an operation tends to, when a side may be without bound. */
function limitOf(operator: Operator, left: number, right: number): number {
  if (operator === "*" && (left === 0 || right === 0)) return 0;
  if (operator === "/" && Number.isFinite(left) && !Number.isFinite(right)) {
    return left * right < 0 ? -1 : 0;
  }
  return calculate(operator, left, right);
}

function operationRange(operation: Operation, spend: Spend): Range {
  const { operator, position } = operation;
  const ends = (term: Term): number[] => {
    const { min, max } = termRange(term, spend);
    return [min, max];
  };
  const lefts = ends(operation.left);
  const rights = operator === "/" ? divisorExtremes(operation, spend) : ends(operation.right);
  const corners = lefts
    .flatMap((left) => rights.map((right) => limitOf(operator, left, right)))
    .filter((corner) => !Number.isNaN(corner))
    .map((corner) => (Number.isFinite(corner) ? exactOrRefuse(corner, position) : corner));
  return { min: Math.min(...corners), max: Math.max(...corners) };
}

/** Also the check that the term is safe to work out, whatever the dice show. */
export function termRange(term: Term, spend: Spend): Range {
  switch (term.kind) {
    case "number":
      return { min: term.value, max: term.value };
    case "dice":
      return handfulRange(term);
    case "counted": {
      const counts = termRange(term.count, spend);
      const few = handfulRange({ ...term.handful, count: counts.min });
      const many = handfulRange({ ...term.handful, count: counts.max });
      return { min: Math.min(few.min, many.min), max: many.max };
    }
    case "brackets":
    case "labelled":
      return termRange(term.inner, spend);
    case "negation": {
      const { min, max } = termRange(term.inner, spend);
      return { min: 0 - max, max: 0 - min };
    }
    case "operation":
      return operationRange(term, spend);
  }
}
