import { expect, test } from "vitest";
import { chanceToBeat, chanceToReach, poolDistribution } from "./pool-odds";

function everyTotal(count: number): number[] {
  if (count === 0) return [0];
  return everyTotal(count - 1).flatMap((total) => [1, 2, 3, 4, 5, 6].map((face) => total + face));
}

test("2d6 makes 7 one time in six", () => {
  expect(poolDistribution(2)[7]).toBeCloseTo(1 / 6, 14);
});

test.each([0, 1, 2, 3, 5])("the odds of %i dice match a count of every throw", (count) => {
  const totals = everyTotal(count);
  for (let target = -1; target <= 6 * count + 1; target++) {
    const share = totals.filter((total) => total >= target).length / totals.length;
    expect(chanceToReach(count, target)).toBeCloseTo(share, 12);
  }
});

test.each([
  [2, 2, 0],
  [3, 2, 8],
  [1, 3, 4],
  [2, 0, 7],
  [0, 0, 0],
])("%i dice against %i, needing at least %i, win ties", (count, opposing, floor) => {
  const wins = everyTotal(count).flatMap((mine) =>
    everyTotal(opposing).map((theirs) => mine >= theirs && mine >= floor),
  );
  const share = wins.filter(Boolean).length / wins.length;
  expect(chanceToBeat(count, opposing, { floor })).toBeCloseTo(share, 12);
});

test("what is certain or impossible is exactly so", () => {
  expect(chanceToReach(30, 30)).toBe(1);
  expect(chanceToReach(30, 181)).toBe(0);
  expect(chanceToReach(30, 180)).toBeGreaterThan(0);
});
