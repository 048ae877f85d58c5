import { expect, test } from "vitest";
import { sceneCaptions } from "./captions";

const captions = (...scenes) => [
  ...sceneCaptions(
    scenes.map((sceneId, index) => ({ id: String(index), sceneId })),
    (id) => (id === "unknown" ? "" : id.toUpperCase()),
  ),
];

test("a scene is named where the story turns to it, and table talk or a whisper from nowhere turns nothing", () => {
  expect(captions("bar", null, "bar", "morgue", "bar")).toEqual([
    ["0", "BAR"],
    ["3", "MORGUE"],
    ["4", "BAR"],
  ]);
  expect(captions("bar", null, "unknown", "bar")).toEqual([]);
});

test("a scene that moved on heads each part with the name that it had then", () => {
  const entries = [3, 4, 9].map((seq) => ({ id: String(seq), sceneId: "only", seq }));
  expect([...sceneCaptions(entries, (_, seq) => (seq < 5 ? "Yard" : "Store"))]).toEqual([
    ["3", "Yard"],
    ["9", "Store"],
  ]);
});
