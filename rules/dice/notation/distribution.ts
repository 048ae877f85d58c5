import { calculate, holds, type Comparator, type Operator } from "./expression";

/** Every value that can come up, ascending, and the chance of each. */
export interface Distribution {
  values: Float64Array;
  chances: Float64Array;
}

/** Charges for steps about to be taken, and refuses when there are too many. */
export type Spend = (steps: number) => void;

const MAP_STEP = 40;

export function certain(value: number): Distribution {
  return { values: Float64Array.of(value), chances: Float64Array.of(1) };
}

export function consecutive(first: number, chances: Float64Array, step = 1): Distribution {
  return { values: chances.map((_, index) => first + index * step), chances };
}

export function addAt(chances: Float64Array, index: number, chance: number): void {
  chances[index] = (chances[index] ?? 0) + chance;
}

function forEachPair(
  operator: Operator,
  left: Distribution,
  right: Distribution,
  visit: (value: number, chance: number) => void,
): void {
  for (let l = 0; l < left.values.length; l++) {
    for (let r = 0; r < right.values.length; r++) {
      const value = calculate(operator, left.values[l] ?? 0, right.values[r] ?? 0);
      visit(value, (left.chances[l] ?? 0) * (right.chances[r] ?? 0));
    }
  }
}

/** Gathers the chances that `list` hands over, in any order and with repeats. */
function tally(
  list: (visit: (value: number, chance: number) => void) => void,
  spend: Spend,
): Distribution {
  const totals = new Map<number, { chance: number }>();
  list((value, chance) => {
    const total = totals.get(value);
    if (total) {
      total.chance += chance;
    } else {
      spend(MAP_STEP);
      totals.set(value, { chance });
    }
  });
  const values = Float64Array.from(totals.keys()).sort();
  return { values, chances: values.map((value) => totals.get(value)?.chance ?? 0) };
}

export function combine(
  operator: Operator,
  left: Distribution,
  right: Distribution,
  spend: Spend,
): Distribution {
  spend(4 * left.values.length * right.values.length);
  return tally((visit) => forEachPair(operator, left, right, visit), spend);
}

/** What comes of rolling `first`, and then what its value calls for. */
export function mix(
  first: Distribution,
  then: (value: number) => Distribution,
  spend: Spend,
): Distribution {
  return tally((visit) => {
    first.values.forEach((one, index) => {
      const { values, chances } = then(one);
      spend(6 * values.length);
      const chance = first.chances[index] ?? 0;
      values.forEach((value, at) => visit(value, chance * (chances[at] ?? 0)));
    });
  }, spend);
}

export function shifted({ values, chances }: Distribution, by: number): Distribution {
  return { values: values.map((value) => value + by), chances };
}

export function meanOf({ values, chances }: Distribution): number {
  return values.reduce((mean, value, index) => mean + value * (chances[index] ?? 0), 0);
}

export function chanceThat(
  comparator: Comparator,
  totals: Distribution,
  targets: Distribution,
): number {
  let [above, level] = [0, 0];
  let passed = 0;
  let passedChance = 0;
  totals.values.forEach((total, index) => {
    while ((targets.values[passed] ?? Infinity) < total) {
      passedChance += targets.chances[passed++] ?? 0;
    }
    const chance = totals.chances[index] ?? 0;
    above += chance * passedChance;
    if (targets.values[passed] === total) level += chance * (targets.chances[passed] ?? 0);
  });

  const chance =
    (holds(comparator, 1, 0) ? above : 0) +
    (holds(comparator, 0, 0) ? level : 0) +
    (holds(comparator, 0, 1) ? 1 - above - level : 0);
  return Math.min(1, Math.max(0, chance));
}
