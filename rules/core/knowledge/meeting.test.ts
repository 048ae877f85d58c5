import { describe, expect, test } from "vitest";
import { scene } from "@/rules/aquarius/testing/scene";
import { refusalOf } from "@/rules/testing/refusal-of";
import { split } from "@/rules/testing/split";
import { knownThings } from "./lookup";

const filed = ({ seat, id }, wanted) =>
  knownThings(seat.view, id).flatMap(({ sort, title }) => (sort === wanted ? title : []));
const idOf = (gm, wanted) =>
  gm.view.everywhere.all("character").find(({ name }) => name === wanted).id;

describe("people", () => {
  test("are met by those in their scene, and undo takes the meeting back", () => {
    const { irina, gleb, gm, game } = scene({ irina: {}, gleb: {} });
    split(game, "Morgue", [gleb]);
    gm.send({ type: "character.add", name: "Belova" });
    expect([filed(irina, "person"), filed(gleb, "person")]).toEqual([["Belova"], []]);
    expect(gleb.seat.traffic).not.toContain("Belova");
    game.undo();
    expect(filed(irina, "person")).toEqual([]);
  });

  test("are met when revealed, and extras never", () => {
    const { irina, gm } = scene({ irina: {} });
    gm.send({ type: "character.add", name: "Belova", hidden: true });
    gm.send({ type: "character.add", name: "Mourner", count: 3 });
    gm.send({ type: "character.add", templateId: "thug" });
    expect(filed(irina, "person")).toEqual([]);
    gm.send({ type: "character.update", characterId: idOf(gm, "Belova"), hidden: false });
    expect(filed(irina, "person")).toEqual(["Belova"]);
  });

  test("keep their old name for whoever was not there to hear the new one", () => {
    const { irina, gleb, gm, game } = scene({ irina: {}, gleb: {} });
    gm.send({ type: "character.add", name: "Stranger" });
    split(game, "Morgue", [gleb]);
    gm.send({ type: "character.update", characterId: idOf(gm, "Stranger"), name: "Rudnev" });
    expect([filed(irina, "person"), filed(gleb, "person")]).toEqual([["Rudnev"], ["Stranger"]]);
  });
});

test("a place is known to those who were there, under each name that its scene had", () => {
  const { irina, gleb, gm, game } = scene({ irina: {}, gleb: {} });
  gm.send({ type: "scene.update", sceneId: "only", name: "Yard" });
  split(game, "Morgue", [gleb]);
  gm.send({ type: "scene.update", sceneId: "only", name: "Quay" });
  gm.send({ type: "scene.add", name: "Lair" });
  expect(filed(irina, "place")).toEqual(["Quay", "Yard"]);
  expect(filed(gleb, "place")).toEqual(["Morgue", "Yard"]);
});

describe("a paper", () => {
  function shown() {
    const made = scene({ irina: {}, gleb: {} });
    made.gm.send({
      type: "handout.save",
      title: "Report",
      text: "Drowned %%really poisoned%%\n\n[//]: # (by Rudnev)",
    });
    const handoutId = made.gm.view.all("handout")[0].id;
    const pass = (from, to) => from.does("knowledge.tell", { thingId: handoutId, toIds: [to.id] });
    made.gm.send({ type: "handout.show", handoutId, audience: [made.irina.seat.seatId] });
    return { ...made, handoutId, pass };
  }

  test("can be passed on by one who was shown it, and by nobody else", () => {
    const { irina, gleb, game, pass } = shown();
    expect(refusalOf(() => pass(gleb, irina))).toBe("not-known");
    pass(irina, gleb);
    expect(gleb.seat.view.all("handout")).toMatchObject([{ text: "Drowned" }]);
    game.undo();
    expect(gleb.seat.view.all("handout")).toEqual([]);
  });

  test("that is hidden again leaves those who were passed it too", () => {
    const { irina, gleb, gm, handoutId, pass } = shown();
    pass(irina, gleb);
    gm.send({ type: "handout.hide", handoutId });
    expect(
      [irina, gleb].flatMap(({ seat }) => [
        ...seat.view.all("handout"),
        ...seat.view.all("knowledge"),
      ]),
    ).toEqual([]);
  });
});

test("the notebook keeps every player's words, from each other's edits and from spectators", () => {
  const { irina, gleb, gm, game } = scene({ irina: {}, gleb: {} });
  const watcher = game.seat("Watcher", "spectator");
  irina.seat.send({ type: "notebook.write", text: "Ask the porter" });
  gleb.seat.send({ type: "notebook.write", text: "Buy salt" });
  const [jottingId] = irina.seat.view.all("jotting").map(({ id }) => id);
  expect(refusalOf(() => gleb.seat.send({ type: "notebook.remove", jottingId }))).toBe(
    "not-your-jotting",
  );
  gm.send({ type: "notebook.write", jottingId, text: "Ask the night porter" });
  expect(gleb.seat.view.all("jotting").map(({ text }) => text)).toEqual([
    "Ask the night porter",
    "Buy salt",
  ]);
  expect(watcher.traffic).not.toMatch(/Ask the|Buy salt|jotting/);
});
