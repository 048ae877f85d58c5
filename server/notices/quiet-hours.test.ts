import { expect, test } from "vitest";
import { quietMinutesLeft } from "./quiet-hours";

const night = { from: 23 * 60, to: 8 * 60, timeZone: "Europe/Moscow" };
const at = (time: string) => new Date(`2026-03-10T${time}+03:00`);

test.each([
  ["22:59", 0],
  ["23:00", 540],
  ["00:00", 480],
  ["07:59", 1],
  ["08:00", 0],
])("of a night from 23:00 to 08:00, %s leaves %i minutes", (time, left) => {
  expect(quietMinutesLeft(night, at(time))).toBe(left);
});

test("quiet hours may lie within one day, and follow the reader's zone", () => {
  const work = { from: 9 * 60, to: 17 * 60, timeZone: "Asia/Kolkata" };
  expect(quietMinutesLeft(work, at("12:00"))).toBe(150);
  expect(quietMinutesLeft(work, at("15:00"))).toBe(0);
});
