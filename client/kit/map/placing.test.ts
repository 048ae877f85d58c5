import { expect, test } from "vitest";
import { placesBySide } from "./placing";

const GRID = { width: 1000, height: 1000, grid: 50 };
const SEARCH = { around: { x: 525, y: 525 }, spacing: 50, taken: [] };
const cast = (count, npc) => Array.from({ length: count }, (_, n) => ({ id: `${npc}${n}`, npc }));

test("the party and its foes stand apart, each on a square of their own", () => {
  const places = placesBySide(GRID, [...cast(12, true), ...cast(4, false)], SEARCH);
  const columns = (npc) =>
    places.filter(({ characterId }) => characterId.startsWith(`${npc}`)).map(({ x }) => x);
  expect([Math.max(...columns(false)), Math.min(...columns(true))]).toEqual([475, 575]);
  expect(new Set(places.map(({ x, y }) => `${x} ${y}`)).size).toBe(16);
});

test("one side alone stands at the point itself", () => {
  expect(placesBySide(GRID, cast(1, true), SEARCH)).toEqual([
    { characterId: "true0", x: 525, y: 525 },
  ]);
});
