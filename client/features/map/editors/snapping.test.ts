import { expect, test } from "vitest";
import { snapped } from "./snapping";

test("an end snaps to another's end, else onto a wall, else to the grid, and else stays", () => {
  const snap = (x: number, y: number) => snapped({ x, y }, [[107, 7, 107, 407]], 100, 1);
  expect([snap(102, 3), snap(102, 204), snap(295, 254), snap(225, 225)]).toEqual([
    { x: 107, y: 7 },
    { x: 107, y: 200 },
    { x: 300, y: 250 },
    { x: 225, y: 225 },
  ]);
});
