import { expect, test } from "vitest";
import { prepOf } from "@/rules/core/reuse/prep";
import { ANY_GM } from "@/rules/core/viewer";
import { Game } from "@/rules/testing/game";
import { zone } from "..";

function demo() {
  const game = new Game(zone);
  game.commit(ANY_GM, {
    type: "demo.build",
    locale: "en",
    imageId: "map",
    width: 1600,
    height: 1000,
  });
  const { gm } = game;
  const named = (name) => gm.view.all("character").find((each) => each.name === name);
  const findId = (name) => gm.view.all("find").find(({ nature }) => nature.name.en === name).id;
  const prep = (kind) =>
    prepOf(game.reader).flatMap((each) => (each.kind === kind ? each.data : []));
  function moveOn() {
    gm.send({ type: "scene.add", name: "Cowshed" });
    gm.looking = gm.view.all("scene").find(({ name }) => name === "Cowshed").id;
    gm.send({ type: "scene.end", sceneId: "only", toId: gm.looking });
  }
  return { gm, named, findId, prep, moveOn };
}

test("finds that were placed hidden go along as they were, whatever play did with them", () => {
  const { gm, named, findId, prep, moveOn } = demo();
  const before = prep("find");
  expect(before.map(({ nature }) => nature.name.en).sort()).toEqual(["Ember", "Press", "Whirl"]);

  for (const name of ["Press", "Ember"])
    gm.send({ type: "find.hide", findId: findId(name), hidden: false });
  gm.send({ type: "find.move", findId: findId("Ember"), toId: named("Flint").id });
  gm.send({ type: "find.place", row: "lodestone" });
  expect(prep("find")).toEqual(before);
  moveOn();
  expect(prep("find")).toEqual(before);
});

test("closing a scene loses neither a find that is still hidden nor an NPC with a page", () => {
  const { gm, named, findId, prep, moveOn } = demo();
  gm.send({ type: "find.hide", findId: findId("Press"), hidden: false });
  moveOn();
  const here = gm.view.all("find").map(({ nature, hidden }) => [nature.name.en, hidden]);
  expect(here.sort()).toEqual([
    ["Ember", true],
    ["Whirl", true],
  ]);
  expect(named("Creeper").status).toBe("library");
  expect(prep("character").map(({ name }) => name)).toContain("Creeper");
});
