import { expect, test } from "vitest";
import { isStrayCommand } from "./message";

test.each([
  "/w Irina he lies",
  " /W Оля тише",
  "/ц Irina he lies",
  "/wIrina he lies",
  "/ w Irina he lies",
  "/gm I pocket the key",
  "/gmroll 3d6",
])("“%s” is not said aloud, but may be whispered", (text) => {
  const held = (to) => isStrayCommand({ text, to });
  expect(["all", "table", "gm", "a-seat"].map(held)).toEqual([true, true, false, false]);
});

test.each(["/r 3d6", "/roll 2d6 + 1", "/к 3к6", "/rol", "and/or so", "/usr/bin is full", "/ 2"])(
  "“%s” is a roll or plain words",
  (text) => expect(isStrayCommand({ text, to: "all" })).toBe(false),
);
