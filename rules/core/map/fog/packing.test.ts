import fc from "fast-check";
import { expect, test } from "vitest";
import { packed, packedWalls, unpacked, unpackedWalls } from "./packing";

test("whole numbers come back as they were packed", () => {
  expect(packed([3, 40, 38])).toBe("3B1-2");
  const numbers = fc.array(fc.integer({ min: -500_000, max: 500_000 }));
  fc.assert(
    fc.property(numbers, fc.constantFrom(1, 2), (given, stride) => {
      expect(unpacked(packed(given, stride), stride)).toEqual(given);
    }),
    { seed: 1 },
  );
});

test("walls keep their kind, their make and their tenths", () => {
  const walls = [
    { kind: "wall", line: [0, 0.1, 120.5, 7] },
    { kind: "wall", line: [4000, 3, 2, 1] },
    { kind: "wall", cover: "concrete", line: [1, 2, 3, 4] },
    { kind: "window", line: [9, 9, 9, 19.9] },
  ];
  expect(packedWalls(walls)).toHaveLength(3);
  expect(packedWalls(walls).flatMap(unpackedWalls)).toEqual(walls);
});
