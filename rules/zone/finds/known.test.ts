import { expect, test } from "vitest";
import { knownBy } from "@/rules/core/knowledge/lookup";
import { split } from "@/rules/testing/split";
import { zone } from "..";
import { scene } from "../testing/scene";
import { finds } from "./find";
import { findsIn } from "./lookup";

function found(more = {}) {
  const made = scene({ vera: {}, gleb: {}, asya: {} });
  made.gm.send({ type: "find.place", row: "ember", ...more });
  const findId = findsIn(made.gm.view)[0].id;
  const known = ({ seat, id }) => knownBy(seat.view, id, findId);
  return { ...made, findId, known };
}

test("[identify] what was learnt is kept after the find is gone, and is told as a clue is", () => {
  const { vera, gleb, gm, dice, findId, known } = found();
  dice.next(20);
  vera.does("find.identify", { findId });
  gm.send({ type: "find.remove", findId });
  vera.does("knowledge.tell", { thingId: findId, toIds: [gleb.id] });
  expect(known(gleb)).toMatchObject({ sort: "find", heard: { by: { name: "vera" } } });
  expect(known(gleb).about.title.en).toContain("Ember");
});

test("[identify] telling everyone reaches only those in the scene", () => {
  const { vera, gleb, asya, game, dice, findId, known } = found();
  split(game, "Ridge", [asya]);
  dice.next(20);
  vera.does("find.identify", { findId });
  vera.does("find.share", { findId });
  expect(known(gleb)).toBeDefined();
  expect(asya.seat.traffic).not.toContain("Ember");
});

test("[identify] a hidden find's nature reaches the player only with the find", () => {
  const { vera, gm, dice, findId, known } = found({ hidden: true });
  dice.next(20);
  vera.isRuled("find.identify", { findId });
  expect(vera.seat.traffic).not.toContain("Ember");
  gm.send({ type: "find.hide", findId, hidden: false });
  expect(known(vera)).toBeDefined();
});

test.each([
  [false, ["Ember", undefined, undefined]],
  [true, ["Ember", "Ember", "Ember"]],
])("a find that listed who knew it opens with the same knowers (shared: %s)", (shared, names) => {
  const { vera, gleb, game, findId } = found();
  const before = game.store.find(finds.kind, findId);
  const studies = { [vera.id]: "known", [gleb.id]: "failed" };
  const after = { ...before, version: 1, data: { ...before.data, studies, shared } };
  const history = [...game.store.all("action")].map((each) => ({
    ...each,
    before: each,
    after: null,
  }));
  game.store.apply([{ ...before, before, after }, ...history]);

  const [gm, ...players] = game.reopened(zone).sitters;
  expect(players.map(({ view }) => findsIn(view)[0].nature?.name.en)).toEqual(names);
  expect(findsIn(gm.view)).toMatchObject([{ studies, shared }]);
});
