import { describe, expect, test } from "vitest";
import { RULESETS } from "@/rules/registry";
import { Game } from "@/rules/testing/game";
import { imagesOf, parcelsOf } from "../reuse/borrowing";
import { prepOf } from "../reuse/prep";
import { ANY_GM } from "../viewer";
import { stashesIn, stockOf } from "./lookup";
import { GAMES, market } from "./testing";
import { stashTitle } from "./text";

/** The holders that a new campaign would start with. */
function holders({ reader }) {
  const kept = prepOf(reader).filter(({ kind }) => ["character", "stash", "find"].includes(kind));
  return Object.fromEntries(kept.map(({ data }) => [data.id, data]));
}

describe.each(GAMES)("[things] in the prep of %s", (ruleset) => {
  function prepared() {
    const made = market(ruleset);
    const { gm, vera, guard, rule, shop, stash } = made;
    const stockId = shop([{ name: "Medkit", price: 30, count: 6 }]);
    rule("character.update", guard, { name: "Foma" });
    rule("item.add", guard, { name: "Key", secret: "Opens the morgue" });
    rule("money.set", guard, { amount: 700 });
    rule("money.set", vera, { amount: 100 });
    gm.send({ type: "stash.add", name: "Locker" });
    const lockerId = stash("cache").id;
    gm.send({ type: "item.add", stashId: lockerId, name: "Rope", count: 2 });
    if (ruleset === "zone") {
      gm.send({ type: "find.place", row: "ember" });
      gm.send({ type: "item.move", fromId: "ground", toId: guard.id, all: true });
    }
    return { ...made, stockId, lockerId };
  }

  test("loot, trade and an emptied stash leave no trace", () => {
    const { game, gm, vera, guard, sidor, stockId, lockerId, lot, stash, names } = prepared();
    const before = holders(game);
    for (const words of ["Medkit", "Opens the morgue", "Rope", '"pm"', '"money":700'])
      expect(JSON.stringify(before)).toContain(words);
    expect(JSON.stringify(before).includes("Ember")).toBe(ruleset === "zone");

    gm.send({ type: "loot.open", characterIds: [guard.id] });
    vera.does("item.move", { fromId: stash("loot").id, all: true });
    gm.send({ type: "stash.update", stashId: lockerId, open: true });
    vera.does("item.move", { fromId: lockerId, all: true });
    vera.does("trade.offer", { traderId: sidor.id, buy: [lot(stockId, "Medkit", 2)] });
    vera.does("item.move", { toId: sidor.id, things: [lot(vera.id, "Key")] });
    vera.does("item.move", { toId: "party", things: [lot(vera.id, "Rope")] });
    expect([names(guard.id), names(stockId)]).toEqual([[], ["Medkit × 4"]]);
    expect(holders(game)).toEqual(before);

    gm.send({ type: "scene.add", name: "Cellar" });
    const toId = gm.view.all("scene").find(({ name }) => name === "Cellar").id;
    gm.send({ type: "scene.end", sceneId: "only", toId });
    expect(holders(game)).toEqual(before);
  });

  test("a price list that is brought after play began is prep too", () => {
    const { game, vera, sidor, stockId, lot, rule } = prepared();
    vera.does("trade.offer", { traderId: sidor.id, buy: [lot(stockId, "Medkit", 2)] });
    rule("trader.stock", sidor, { wares: [{ name: "Vodka", price: 9 }] });
    expect(holders(game)[stockId].items).toMatchObject([{ count: 6 }, { name: "Vodka" }]);
  });

  test("a trader comes to another campaign with their stock and its pictures", () => {
    const { game, gm, sidor, stockId, lot } = prepared();
    gm.send({
      type: "item.update",
      stashId: stockId,
      itemId: lot(stockId, "Medkit").thingId,
      imageId: "kit",
    });
    const npcs = parcelsOf(game.reader, [sidor.id]);
    const other = new Game(RULESETS[ruleset]);
    other.commit(ANY_GM, { type: "npc.borrow", npcs });
    const [{ id }] = other.gm.view.all("character");
    expect(stockOf(other.gm.view, id).items).toMatchObject([{ name: "Medkit", count: 6 }]);
    expect(npcs.flatMap(imagesOf)).toContain("kit");
  });

  test("a list makes a trader by name, and later stocks them wherever they were brought in", () => {
    const { gm, names } = market(ruleset);
    gm.send({ type: "trader.stock", name: "Fomin", wares: [{ name: "Lamp", price: 300 }] });
    const { id } = gm.view.all("character").find(({ name }) => name === "Fomin");
    gm.send({ type: "character.add", copyOf: id });
    const copy = gm.view.all("character").find(({ libraryId }) => libraryId === id);
    gm.send({ type: "scene.add", name: "Depot", characterIds: [copy.id] });
    gm.send({
      type: "trader.stock",
      characterId: id,
      copies: true,
      wares: [{ name: "Key", price: 9 }],
    });
    const stocks = stashesIn(gm.view.everywhere, "stock").map((stock) => names(stock.id));
    expect(stocks).toEqual(Array(2).fill(["Lamp", "Key"]));
  });

  test("money that was split was taken by all who shared it", () => {
    const { gm, vera, guard, stash } = prepared();
    gm.send({ type: "loot.open", characterIds: [guard.id] });
    vera.does("money.split", { fromId: stash("loot").id });
    expect(stash("loot").taken.at(-1).by.split(", ").sort()).toEqual(["asya", "gleb", "vera"]);
  });

  test("what was dropped in an ended scene joins the ground where it is opened", () => {
    const { gm, vera, gleb, lot, names, money } = prepared();
    vera.does("item.move", { toId: "ground", things: [lot(vera.id, "Knife")], money: 30 });
    gm.send({ type: "scene.add", name: "Cellar" });
    gm.looking = gm.view.all("scene").find(({ name }) => name === "Cellar").id;
    gm.send({ type: "scene.end", sceneId: "only", toId: gm.looking });
    gm.send({ type: "item.add", stashId: "ground", name: "Lamp" });
    const left = stashesIn(gm.view, "cache").find(({ leftIn }) => leftIn === "only");
    expect(stashTitle(left).en).toBe("Left behind");

    gm.send({ type: "stash.update", stashId: left.id, open: true });
    const seen = stashesIn(gleb.seat.view, "cache", "ground");
    expect(seen.map((each) => [stashTitle(each).en, each.money])).toEqual([["On the ground", 30]]);
    expect([names(seen[0].id), money(vera)]).toEqual([["Lamp", "Knife"], [70]]);
  });

  test("one who was searched alive gets back what nobody took, when the scene is cleared", () => {
    const { gm, vera, gleb, lot, stash, names, money } = prepared();
    gm.send({ type: "loot.open", characterIds: [vera.id] });
    const fromId = stash("loot").id;
    gleb.does("item.move", { fromId, money: 40 });
    expect([names(vera.id), lot(fromId, "Knife").thingId]).toEqual([[], expect.any(String)]);
    gm.send({ type: "scene.end", sceneId: "only" });
    expect([names(vera.id), money(vera, gleb)]).toEqual([["Knife"], [60, 40]]);
  });
});

test("an NPC from the library brings their artefact, and no player hears of it before", () => {
  const { gm, vera, names } = market("zone");
  gm.send({ type: "character.add", name: "Wick", library: true });
  const { id } = gm.view.all("character").find(({ name }) => name === "Wick");
  gm.send({
    type: "item.add",
    characterId: id,
    name: "Ember",
    gear: { sort: "artefact", row: "ember" },
  });
  expect(vera.seat.view.all("find")).toEqual([]);
  gm.send({ type: "character.add", copyOf: id });
  const copy = gm.view.all("character").find(({ libraryId }) => libraryId === id);
  expect([id, copy.id].map((each) => names(each).includes("A warm red stone"))).toEqual([
    true,
    true,
  ]);
});
