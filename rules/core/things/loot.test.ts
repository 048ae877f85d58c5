import { describe, expect, test } from "vitest";
import { refusalOf } from "@/rules/testing/refusal-of";
import { Floor } from "../map/testing";
import { GAMES, market } from "./testing";

function looted(ruleset) {
  const made = market(ruleset);
  const { gm, guard, rule, lot, stash } = made;
  rule("money.set", guard, { amount: 1500 });
  rule("item.add", guard, { name: "Orders" });
  const keep = [{ characterId: guard.id, thingId: lot(guard.id, "Orders").thingId }];
  gm.send({ type: "loot.open", characterIds: [guard.id], keep });
  return { ...made, fromId: stash("loot").id };
}

describe.each(GAMES)("loot in %s", (ruleset) => {
  test("the fallen keep no copy, and what the GM holds back is never seen", () => {
    const { vera, guard, fromId, names, money } = looted(ruleset);
    expect(names(fromId, vera.seat)).toContain("PM");
    vera.does("item.move", { fromId, all: true });
    expect([names(guard.id), money(guard, vera)]).toEqual([["Orders"], [0, 1500]]);
    expect(vera.seat.traffic).not.toContain("Orders");
  });

  test("one who fell in the fog is seen to be dead once searched, and undo forgets only that", () => {
    const { game, gm, vera, guard, rule } = market(ruleset);
    const floor = new Floor(gm);
    const doorId = floor.twoRooms();
    const door = (open) => floor.send({ type: "door.set", doorId, open });
    const looks = (seat) => seat.view.find("character", guard.id).outward;
    floor.move(vera.id, [5.5, 5.5]);
    floor.move(guard.id, [15.5, 5.5]);
    door(true);
    floor.send({ type: "map.update", fog: true });
    door(false);
    const alive = looks(gm);
    if (ruleset === "zone") rule("condition.set", guard, { condition: "dead" });
    else rule("sheet.update", guard, { edit: { life: "dead" } });
    expect(looks(vera.seat)).toEqual(alive);

    gm.send({ type: "loot.open", characterIds: [guard.id] });
    expect(looks(vera.seat)).toEqual(looks(gm));
    game.undo();
    expect(looks(vera.seat)).toEqual(alive);

    gm.send({ type: "loot.open", characterIds: [guard.id] });
    door(true);
    game.undo();
    expect(looks(vera.seat)).toEqual(looks(gm));
    expect(looks(gm)).not.toEqual(alive);
  });

  test("of two who grab one thing, one gets it and the other is told who", () => {
    const { vera, gleb, fromId, lot, names } = looted(ruleset);
    const told = (name) =>
      expect.objectContaining({ code: "taken-first", params: expect.objectContaining({ name }) });
    for (const goods of [{ things: [lot(fromId, "PM")] }, { money: 1500 }]) {
      vera.does("item.move", { fromId, ...goods });
      expect(() => gleb.does("item.move", { fromId, ...goods })).toThrow(told("vera"));
    }
    expect(() => gleb.does("money.split", { fromId })).toThrow(told("vera"));
    expect([names(vera.id), names(gleb.id)]).toEqual([["Knife", "PM"], []]);
  });

  test("one undo gives it all back, and clearing the scene takes what is left", () => {
    const { game, gm, guard, names, money, stash } = looted(ruleset);
    gm.send({ type: "scene.end", sceneId: "only" });
    expect(stash("loot")).toBeUndefined();
    game.undo();
    game.undo();
    expect([names(guard.id)[0], money(guard)]).toEqual(["PM", [1500]]);
  });

  test("a hidden foe must be revealed first, and an empty one gives nothing", () => {
    const { gm, guard, sidor, rule } = market(ruleset);
    rule("character.update", guard, { hidden: true });
    const opening = ({ id }) => refusalOf(() => gm.send({ type: "loot.open", characterIds: [id] }));
    expect([guard, sidor].map(opening)).toEqual(["reveal-before-loot", "nothing-to-loot"]);
  });

  test("a fallen trader's stock is laid out with their pockets", () => {
    const { gm, sidor, shop, stash, names } = market(ruleset);
    const stockId = shop([{ name: "Vodka", price: 90, count: 3 }]);
    gm.send({ type: "loot.open", characterIds: [sidor.id] });
    expect([names(stash("loot").id), names(stockId)]).toEqual([["Vodka × 3"], []]);
  });
});
