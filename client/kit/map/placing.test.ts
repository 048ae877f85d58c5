import { describe, expect, test } from "vitest";
import { apart } from "@/rules/core/map/geometry";
import { placesBySide, placesInRanks } from "./placing";

const GRID = { width: 1000, height: 1000, grid: 50 };
const SEARCH = { around: { x: 525, y: 525 }, spacing: 50, taken: [] };
const cast = (count, npc) =>
  Array.from({ length: count }, (_, n) => ({ id: `${npc}${n}`, npc, stance: "hostile" }));

test("the party and its foes stand apart, each on a square of their own", () => {
  const places = placesBySide(GRID, [...cast(12, true), ...cast(4, false)], SEARCH);
  const columns = (npc) =>
    places.filter(({ characterId }) => characterId.startsWith(`${npc}`)).map(({ x }) => x);
  expect([Math.max(...columns(false)), Math.min(...columns(true))]).toEqual([475, 575]);
  expect(new Set(places.map(({ x, y }) => `${x} ${y}`)).size).toBe(16);
});

test("a friend stands on the party's side, and the neutral on neither", () => {
  const people = ["friendly", "neutral"].map((stance) => ({ id: stance, npc: true, stance }));
  const places = placesBySide(GRID, [...people, ...cast(1, true)], SEARCH);
  expect(places.map(({ x }) => x)).toEqual([475, 525, 575]);
});

test("one side alone stands at the point itself", () => {
  expect(placesBySide(GRID, cast(1, true), SEARCH)).toEqual([
    { characterId: "true0", x: 525, y: 525 },
  ]);
});

describe("in a fight at 25 m", () => {
  /** A unit is a metre, and the window is so far out that names need 75 of them. */
  const FIELD = { width: 1000, height: 600, grid: null };
  const FAR_OUT = { around: { x: 500, y: 300 }, spacing: 75, taken: [], distance: 25 };

  test("the sides stand that far apart, however far out the map is zoomed", () => {
    const places = placesInRanks(FIELD, [...cast(3, false), ...cast(3, true)], FAR_OUT);
    const metres = places.slice(0, 3).flatMap((a) => places.slice(3).map((b) => apart(a, b)));
    expect(Math.min(...metres)).toBeCloseTo(25);
    expect(Math.max(...metres)).toBeLessThan(26);
  });

  test("the neutral stand out of the line of fire", () => {
    const trader = { id: "trader", npc: true, stance: "neutral" };
    const [party, aside] = placesInRanks(FIELD, [...cast(1, false), trader], FAR_OUT);
    expect([aside.x - party.x, Math.abs(aside.y - party.y)].map(Math.ceil)).toEqual([13, 13]);
  });

  test("foes face a party that is on the map already", () => {
    const party = { x: 10, y: 20 };
    const [foe] = placesInRanks(FIELD, cast(1, true), { ...FAR_OUT, party });
    expect(apart(party, foe)).toBeCloseTo(25);
  });
});
