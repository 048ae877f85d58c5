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
