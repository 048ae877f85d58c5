import fc from "fast-check";
import { expect, test } from "vitest";
import { copyJson, sameJson } from "./json";

const stored = (value) => JSON.parse(JSON.stringify(value));

test("a copy is what storage would give back", () => {
  const anything = fc.anything({ key: fc.constantFrom("a", "b", "__proto__", "toString") });
  fc.assert(
    fc.property(anything, (value) => {
      const copy = copyJson({ value });
      expect(JSON.stringify(copy)).toBe(JSON.stringify({ value }));
      expect(copy).toEqual(stored({ value }));
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("a copy shares nothing with its original", () => {
  const original = { hand: { faces: [1, 2] }, gone: undefined, penalty: -0 };
  const copy = copyJson(original);
  expect(copy).toStrictEqual({ hand: { faces: [1, 2] }, penalty: 0 });
  copy.hand.faces.push(3);
  expect([original.hand.faces, sameJson(original, copy)]).toEqual([[1, 2], false]);
});
