import { expect, test } from "vitest";
import { spreadOf } from "./spread";

test("an even spread of a d6 has the expected mean", () => {
  expect(spreadOf([10, 10, 10, 10, 10, 10])).toEqual({
    rolled: 60,
    mean: 3.5,
    expectedMean: 3.5,
    expectedCount: 10,
    luck: "usual",
  });
});

// Sixty d6 have a standard error of 0.22, so the line falls at a mean of 3.93.
test.each([
  [[5, 10, 10, 10, 10, 15], "usual"],
  [[4, 10, 10, 10, 10, 16], "high"],
  [[16, 10, 10, 10, 10, 4], "low"],
  [[0, 0, 0, 0, 0, 29], "few"],
])("%j is %s", (counts, luck) => {
  expect(spreadOf(counts).luck).toBe(luck);
});
