import { expect, test } from "vitest";
import { apart } from "@/rules/core/map/geometry";
import { HALO, spread } from "./spread";

test("neighbours shrink and keep their places, and a lone token keeps its size", () => {
  const places = [0, 22, 200].map((x) => ({ x, y: 0 }));
  const discs = spread(places, 24);
  expect(discs).toMatchObject(places);
  expect(discs.map(({ size }) => Math.round(size))).toEqual([18, 18, 24]);
});

test.each([0, 4, 10, 16, 30])("no two of a crowd touch, with squares of %i px", (square) => {
  const places = Array.from({ length: 30 }, (_, at) => ({
    x: (at % 6) * square,
    y: Math.floor(at / 6) * square,
  }));
  const discs = spread(places, 24);
  const gaps = discs.flatMap((a, at) =>
    discs.slice(0, at).map((b) => apart(a, b) - (HALO * (a.size + b.size)) / 2),
  );
  expect(Math.min(...gaps)).toBeGreaterThan(-0.02);
  expect(discs[0]).toMatchObject(places[0]);
  expect(Math.max(...discs.map((disc, at) => apart(disc, places[at])))).toBeLessThan(80);
});
