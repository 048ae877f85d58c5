import { expect, test } from "vitest";
import { type Labelled, placeLabels } from "./labels";

function token(id: string, x: number, y: number): Labelled {
  return { id, x, y, radius: 12, width: 70 };
}

test("a label goes under its piece, or above it when a neighbour's is in the way", () => {
  const placed = placeLabels([token("first", 0, 0), token("near", 40, 0), token("far", 200, 0)]);
  expect(Object.fromEntries(placed)).toEqual({
    first: { x: 0, y: 23 },
    near: { x: 0, y: -23 },
    far: { x: 0, y: 23 },
  });
});

test("a label covers no piece, and one with no room is left out", () => {
  const around = [token("n", 0, -30), token("s", 0, 30), token("w", -30, 0), token("e", 30, 0)];
  const placed = placeLabels([token("middle", 0, 0), ...around]);
  expect(Object.fromEntries(placed)).toEqual({
    n: { x: 0, y: -23 },
    s: { x: 0, y: 23 },
    w: { x: -50, y: 0 },
    e: { x: 50, y: 0 },
  });
});

test("a label does not go sideways off the edge", () => {
  const column = [token("edge", 100, 0), token("above", 100, -30), token("below", 100, 30)];
  expect(placeLabels(column, 120).get("edge")).toEqual({ x: -50, y: 0 });
});

test("a label keeps from under the window's controls", () => {
  const scaleBar = { x: 0, y: 30, width: 120, height: 24 };
  expect(placeLabels([token("low", 0, 0)], Infinity, [scaleBar]).get("low")).toEqual({
    x: 0,
    y: -23,
  });
});
