import { expect, test } from "vitest";
import { tallyOf } from "./tally";

const files = [
  { path: "Start.md", state: "same", role: "page" },
  { path: "Note.md", state: "same", role: "page" },
  { path: "Ada.md", state: "changed", role: "npc" },
  { path: "yard.png", state: "same", role: "map" },
];

test("only what is new, changed or put to a new use counts as imported", () => {
  const tally = (pages, roles) => tallyOf({ pages, pictures: 1 }, files, { roles });
  expect(tally(3, {})).toEqual({ pages: 1, pictures: 0, same: 3 });
  expect(tally(3, { "Note.md": "handout" })).toEqual({ pages: 2, pictures: 0, same: 2 });
  expect(tally(1, { "Note.md": "skip", "Ada.md": "skip" })).toEqual({
    pages: 0,
    pictures: 0,
    same: 2,
  });
});
