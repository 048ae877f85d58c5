import { expect, test } from "vitest";
import { Messages } from "@/server/messages";
import { wordsOf } from "@/server/words";
import { chaptersOf, lineText } from "./story";

test("a place where nothing else happened is still a chapter with something in it", () => {
  const beat = (sort, title, where) => ({ id: title, sort, title, where, from: null });
  const beats = [
    beat("place", "Yard", "Yard"),
    beat("person", "Ada", "Yard"),
    beat("place", "Quay", "Quay"),
  ];
  const told = (voice) =>
    chaptersOf(beats, voice, wordsOf(new Messages(), "en", "aquarius")).map(({ where, lines }) => [
      where,
      ...lines.map(lineText),
    ]);
  expect(told("you")).toEqual([
    ["Yard", "You met Ada."],
    ["Quay", "You came here."],
  ]);
  expect(told("party")[1]).toEqual(["Quay", "The party came here."]);
});
