import fc from "fast-check";
import { expect, test } from "vitest";
import { crossing, type Line } from "../walls/barrier";
import { areaWithin, common, either, without } from "./areas";
import { hasCell, isInside } from "./cells";
import { packed, unpacked } from "./packing";
import { outlineSeen } from "./eyesight";

const MAP = { width: 900, height: 600 };
const point = fc.record({
  x: fc.integer({ min: 0, max: 899 }),
  y: fc.integer({ min: 0, max: 599 }),
});
const line = fc.tuple(point, point).map(([a, b]): Line => [a.x, a.y, b.x, b.y]);
const runs = fc
  .uniqueArray(fc.nat(60))
  .map((edges) => edges.sort((a, b) => a - b).slice(0, edges.length & ~1));

test("nothing behind a wall is uncovered, however the walls cross, and open ground is", () => {
  let [open, uncovered] = [0, 0];
  fc.assert(
    fc.property(
      fc.array(line, { maxLength: 12 }),
      point,
      fc.array(point, { minLength: 150, maxLength: 150 }),
      (walls, eye, cells) => {
        const area = areaWithin(MAP, outlineSeen(MAP, walls, eye));
        for (const { x, y } of cells) {
          const middle = { x: x + 0.5, y: y + 0.5 };
          const shown = isInside(MAP, (patch) => area.get(patch) ?? [], middle);
          const behind = walls.some((wall) => crossing(eye, middle, wall) !== null);
          if (behind && shown) throw new Error(`${x}, ${y} is seen through a wall`);
          if (!behind) [open, uncovered] = [open + 1, uncovered + Number(shown)];
        }
      },
    ),
    { seed: 1, numRuns: 60 },
  );
  expect(uncovered / open).toBeGreaterThan(0.9);
});

test("runs are sets of cells, and come back whole from their text", () => {
  fc.assert(
    fc.property(runs, runs, fc.nat(60), (a, b, cell) => {
      const [inA, inB] = [hasCell(a, cell), hasCell(b, cell)];
      const held = [either, common, without].map((join) => hasCell(join(a, b), cell));
      expect(held).toEqual([inA || inB, inA && inB, inA && !inB]);
      expect(unpacked(packed(a))).toEqual(a);
    }),
    { seed: 1, numRuns: 300 },
  );
});
