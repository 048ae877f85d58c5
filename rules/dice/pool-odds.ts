const distributions = new Map<string, readonly number[]>();

function withOneMoreDie(totals: readonly number[], sides: number): number[] {
  const next = new Array<number>(totals.length + sides).fill(0);
  totals.forEach((chance, total) => {
    for (let face = 1; face <= sides; face++) {
      next[total + face] = (next[total + face] ?? 0) + chance / sides;
    }
  });
  return next;
}

/** The chance of each total, indexed by that total. A pool of no dice totals 0. */
export function poolDistribution(count: number, sides = 6): readonly number[] {
  if (count <= 0) return [1];
  const key = `${count}d${sides}`;
  const known = distributions.get(key);
  if (known) return known;

  let totals: readonly number[] = [1];
  for (let die = 0; die < count; die++) totals = withOneMoreDie(totals, sides);
  distributions.set(key, totals);
  return totals;
}

/** The chance that the dice total `target` or more. */
export function chanceToReach(count: number, target: number, sides = 6): number {
  const dice = Math.max(0, count);
  if (target <= dice) return 1;
  if (target > dice * sides) return 0;
  const chance = poolDistribution(dice, sides)
    .slice(Math.ceil(target))
    .reduceRight((tail, one) => tail + one, 0);
  return Math.min(1, chance);
}

interface Opposition {
  /** The least total that can win, however low the opposing dice fall. */
  floor?: number;
  sides?: number;
}

/** The chance that the first pool totals at least as much as the opposing one. */
export function chanceToBeat(
  count: number,
  opposingCount: number,
  { floor = 0, sides = 6 }: Opposition = {},
): number {
  const chance = poolDistribution(opposingCount, sides).reduce(
    (total, one, opposing) => total + one * chanceToReach(count, Math.max(floor, opposing), sides),
    0,
  );
  return Math.min(1, chance);
}
