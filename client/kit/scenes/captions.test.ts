import { expect, test } from "vitest";
import { sceneCaptions } from "./scene-captions";

const captions = (...scenes) => [
  ...sceneCaptions(
    scenes.map((sceneId, index) => ({ id: String(index), sceneId })),
    (id) => id.toUpperCase(),
  ),
];

test("a scene is named where the story turns to it, and table talk turns nothing", () => {
  expect(captions("bar", null, "bar", "morgue", "bar")).toEqual([
    ["0", "BAR"],
    ["3", "MORGUE"],
    ["4", "BAR"],
  ]);
  expect(captions("bar", null, "bar")).toEqual([]);
});
