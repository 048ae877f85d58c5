import { expect, test } from "vitest";
import { readNumber } from "./numbers";

test.each([
  ["7,5", 7.5],
  ["7.5", 7.5],
  [" ,5 ", 0.5],
  ["7,", 7],
  ["−3", -3],
  ["-20", "atLeast"],
  ["100,1", "atMost"],
  ["", "notNumber"],
  ["-", "notNumber"],
  ["7 5", "notNumber"],
  ["1,2,3", "notNumber"],
  ["1e1", "notNumber"],
  ["0x10", "notNumber"],
  ["7 m", "notNumber"],
])("%j is read as %j", (text, read) => {
  expect(readNumber(text, { min: -10, max: 100, whole: false })).toBe(read);
});

test.each(["1 200 000", "1\u00a0200\u202f000"])("%j has its thousands parted", (text) => {
  expect(readNumber(text, { min: 0, max: 5e6, whole: true })).toBe(1_200_000);
});

test.each(["1.5", "1,5", "1,000"])("%j is not a whole number", (text) => {
  expect(readNumber(text, { min: 0, max: 5000, whole: true })).toBe("wholeNumber");
});
