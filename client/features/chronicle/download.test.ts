import { expect, test } from "vitest";
import { Messages } from "@/server/messages";
import { wordsOf } from "@/server/words";
import { markdownOf } from "./download";

const noon = (day) => new Date(2026, 2, day, 12).getTime();
const entry = (id, seq, day) => ({ id, seq, at: noon(day) });

test("a downloaded evening begins with its recap, and dates each later day", () => {
  const evening = { number: 1, start: { seq: 1, at: noon(1) }, end: { seq: 3 }, recapId: "recap" };
  const entries = [entry("first", 1, 1), entry("second", 2, 3), entry("recap", 9, 5)];
  const words = wordsOf(new Messages(), "en", "zone");
  const text = markdownOf({ title: "Farm", entries, evenings: [evening] }, ({ id }) => id, words);

  expect(text.split("\n").filter(Boolean)).toEqual([
    "# Farm",
    "## Evening 1 (March 1, 2026)",
    "- **Mar 5, 12:00** recap",
    "- **12:00** first",
    "### March 3, 2026",
    "- **12:00** second",
  ]);
});
