import { describe, expect, test } from "vitest";
import { loadRecords } from "@/rules/core/records/load";
import { market } from "@/rules/core/things/testing";
import { refusalOf } from "@/rules/testing/refusal-of";
import { zone } from "..";
import { loadOf } from "../finds/load";
import { findsAtHand, findsIn } from "../finds/lookup";
import { fight, scene } from "../testing/scene";

describe("[things]", () => {
  test("a rifle arrives with its 18 rounds and goes into empty hands; its spare rounds follow it", () => {
    const { vera, gleb } = scene({ vera: { weapons: ["ak74"] }, gleb: {} });
    vera.isRuled("weapon.update", { weaponId: "weapon-1", loaded: 18 });
    vera.does("item.move", { toId: gleb.id, things: [{ thingId: "weapon-1" }] });
    expect(gleb.sheet.weapons).toMatchObject([{ id: gleb.sheet.drawn, loaded: 18, spare: 0 }]);
    expect(vera.sheet).toMatchObject({ weapons: [], drawn: null, items: [{ count: 60 }] });
    vera.does("item.move", { toId: gleb.id, all: true });
    expect(gleb.sheet).toMatchObject({ weapons: [{ spare: 60 }], items: [] });
  });

  test("a broken gun stays broken, a load goes with its things, and fangs stay where they grow", () => {
    const { vera, dog, gm } = scene({
      vera: {},
      dog: { npc: true, weapons: ["pm", "fangs"], grenades: 2 },
    });
    dog.isRuled("weapon.update", { weaponId: "weapon-1", broken: true });
    dog.isRuled("item.add", { name: "Tin", grams: 250, count: 4 });
    gm.send({ type: "item.move", fromId: dog.id, toId: vera.id, all: true });
    expect(vera.sheet).toMatchObject({ weapons: [{ broken: true }], drawn: null, grenades: 2 });
    expect(loadOf(gm.view, vera.sheet).grams).toBe(800 + 800 + 1000);
    expect(dog.sheet.weapons).toMatchObject([{ row: "fangs" }]);
  });

  test("in a fight it takes the turn's action", () => {
    const { vera, gleb, dog } = fight({
      vera: { grenades: 2 },
      gleb: {},
      dog: { npc: true, grenades: 1 },
    });
    const things = [{ thingId: "grenades", count: 1 }];
    const giving = (who) => refusalOf(() => who.does("item.move", { toId: gleb.id, things }));
    expect([dog, vera, vera].map(giving)).toEqual(["not-your-turn", null, "token-spent"]);
  });

  test("items that were stored before they had counts open whole", () => {
    const { game, vera } = scene({ vera: {} });
    const items = [{ id: "item-1", name: "Radio", grams: 800, broken: true }];
    const stored = game.store.everything().map((record) => {
      if (record.id !== vera.id) return record;
      const sheet = { ...record.data.sheet, items, money: undefined, labels: undefined };
      return { ...record, data: { ...record.data, sheet } };
    });
    const { sheet } = loadRecords(zone, JSON.parse(JSON.stringify(stored))).store.find(
      "character",
      vera.id,
    ).data;
    expect(sheet).toMatchObject({ money: 0, items: [{ ...items[0], count: 1, declared: false }] });
  });
});

test("[things] rounds that a GM adds by name fit the gun, and a player's are only words", () => {
  const { vera } = scene({ vera: { weapons: ["ak74"] } });
  vera.does("item.add", { name: "AK-74 ammo", count: 5 });
  vera.isRuled("item.add", { name: "AK-74 ammo", count: 7 });
  expect(vera.sheet).toMatchObject({ weapons: [{ spare: 67 }], items: [{ count: 5 }] });
});

describe("[things] artefacts", () => {
  function found() {
    const made = market("zone");
    const { gm, vera, sidor, shop } = made;
    for (const row of ["ember", "lodestone"]) gm.send({ type: "find.place", row });
    vera.does("item.move", { fromId: "ground", all: true });
    const [ember, lodestone] = findsIn(gm.view).map(({ id }) => id);
    gm.send({
      type: "item.update",
      characterId: vera.id,
      itemId: lodestone,
      price: 8642,
      secret: "Cursed",
    });
    const stockId = shop([{ name: "Ember", price: 6000, count: 0 }]);
    const sell = (id) => vera.does("trade.offer", { traderId: sidor.id, sell: [{ thingId: id }] });
    return { ...made, ember, lodestone, stockId, sell };
  }

  test("unidentified, a dear one and a cheap one fetch the same, and nothing tells their worth", () => {
    const { vera, ember, lodestone, sell, money } = found();
    sell(ember);
    expect(money(vera)).toEqual([500]);
    sell(lodestone);
    expect(money(vera)).toEqual([1000]);
    expect(vera.seat.traffic).not.toMatch(/8642|Cursed|Keeps its bearer/);
    expect(JSON.stringify([vera.seat.replica.entries, findsIn(vera.seat.view)])).not.toContain(
      "Ember",
    );
  });

  test("identified, it fetches its price", () => {
    const { gm, vera, ember, lodestone, sell, money } = found();
    for (const findId of [ember, lodestone])
      gm.send({ type: "find.share", findId, withId: vera.id });
    sell(ember);
    sell(lodestone);
    expect(money(vera)).toEqual([3000 + 4321]);
    expect(vera.seat.traffic).not.toContain("Cursed");
  });

  test("in a trader's stock it cannot be picked up, and is unseen once the shop is shut", () => {
    const { vera, sidor, ember, sell, rule } = found();
    sell(ember);
    const grabbing = () => vera.seat.send({ type: "find.move", findId: ember, toId: vera.id });
    expect(refusalOf(grabbing)).toBe("goods-are-sold");
    expect(findsAtHand(vera.seat.view, { id: vera.id, npc: false })).toHaveLength(1);
    rule("trader.set", sidor, { open: false });
    expect(findsIn(vera.seat.view)).toHaveLength(1);
  });

  test("one that is sold by name is a real one, which its buyer knows and nobody else sees", () => {
    const { gleb, asya, sidor, stockId, shop, rule, lot } = found();
    shop([{ name: "Поплавок", price: 100 }]);
    rule("money.set", gleb, { amount: 100 });
    gleb.does("trade.offer", { traderId: sidor.id, buy: [lot(stockId, "Bobber")] });
    const bought = ({ seat }) => findsIn(seat.view).find(({ holderId }) => holderId === gleb.id);
    expect([bought(gleb).nature.name.en, bought(asya)]).toEqual(["Bobber", undefined]);
    gleb.does("item.move", { toId: asya.id, things: [{ thingId: bought(gleb).id }] });
    expect(findsIn(asya.seat.view).at(-1)).toMatchObject({ holderId: asya.id, nature: null });
  });

  test("one in an NPC's pocket is unseen until it is looted or handed over, and then unidentified", () => {
    const { gm, vera, guard, sidor, rule } = market("zone");
    const seen = () => findsIn(vera.seat.view).map(({ nature }) => nature);
    for (const npc of [guard, sidor])
      rule("item.add", npc, { name: "Ember", gear: { sort: "artefact", row: "ember" } });
    expect(seen()).toEqual([]);
    gm.send({ type: "loot.open", characterIds: [guard.id] });
    expect(seen()).toEqual([null]);
    gm.send({ type: "item.move", fromId: sidor.id, toId: vera.id, all: true });
    expect(seen()).toEqual([null, null]);
    expect(vera.seat.traffic).not.toContain("Keeps its bearer");
  });

  test("one in the party's stash outlasts the scene that it was put in from", () => {
    const { gm, vera, gleb, ember, names } = found();
    gm.send({ type: "scene.add", name: "Cellar", characterIds: [vera.id] });
    vera.does("item.move", { toId: "party", things: [{ thingId: ember }] });
    gm.send({ type: "scene.end", sceneId: vera.seat.view.sceneId });
    gleb.does("item.move", { fromId: "party", all: true });
    expect(names(gleb.id)).toEqual(["A warm red stone"]);
  });
});
