import { expect, test } from "vitest";
import type { Point } from "@/rules/core/map/geometry";
import { isBarred } from "@/rules/core/map/walls/route";
import { carriedOn } from "./trail";

const barred = (from: Point, to: Point) =>
  isBarred([{ kind: "wall", line: [50, 0, 50, 80] }], from, to);
const start = { x: 0, y: 0 };

test("a trail bends only at what is in its way, and straightens when the finger comes back", () => {
  expect(carriedOn([start], { x: 100, y: 0 }, barred)).toBeNull();
  const corner = { x: 55, y: 100 };
  const round = [{ x: 10, y: 60 }, corner, { x: 100, y: 0 }].reduce(
    (trail, point) => carriedOn(trail, point, barred) ?? trail,
    [start],
  );
  expect(round).toEqual([start, corner, { x: 100, y: 0 }]);
  expect(carriedOn(round, { x: 20, y: 20 }, barred)).toEqual([start, { x: 20, y: 20 }]);
});
