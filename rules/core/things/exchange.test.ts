import { describe, expect, test } from "vitest";
import { refusalOf } from "@/rules/testing/refusal-of";
import { split } from "@/rules/testing/split";
import { notices } from "../entries/notice";
import { maySeeImage } from "../projection/records";
import { GAMES, market } from "./testing";
import { moneyText } from "./text";

describe.each(GAMES)("in %s", (ruleset) => {
  test("part of a stack and some money change hands in one commit, one line and one undo", () => {
    const { game, gm, vera, gleb, rule, lot, names, money } = market(ruleset);
    rule("item.add", vera, { name: "Bandage", count: 5 });
    rule("money.set", vera, { amount: 900 });
    const [before, seq, lines] = [game.undoable(), game.seq, game.log.size];

    vera.does("item.move", { toId: gleb.id, things: [lot(vera.id, "Bandage", 2)], money: 300 });
    expect([names(vera.id), names(gleb.id)]).toEqual([["Knife", "Bandage × 3"], ["Bandage × 2"]]);
    expect(money(vera, gleb)).toEqual([600, 300]);
    expect([game.seq, game.log.size]).toEqual([seq + 1, lines + 1]);
    expect(gm.latest(notices).phrase.params.things.ru).toBe("Bandage × 2, 300 рублей");

    game.undo();
    expect(game.undoable()).toEqual(before);
  });

  test("like things stack, and unlike ones do not", () => {
    const { vera, gleb, rule, lot, names } = market(ruleset);
    rule("item.add", vera, { name: "Key", count: 2 });
    rule("item.add", gleb, { name: "Key", note: "Ward 6" });
    for (let times = 0; times < 2; times++)
      vera.does("item.move", { toId: gleb.id, things: [lot(vera.id, "Key", 1)] });
    expect(names(gleb.id)).toEqual(["Key", "Key × 2"]);
  });

  test("a third player learns nothing of a gift, and no player of a secret note", () => {
    const { game, gm, vera, gleb, asya, rule, lot, things } = market(ruleset);
    rule("item.add", vera, { name: "Locket", secret: "Bugged", imageId: "locket" });
    rule("item.update", vera, { itemId: lot(vera.id, "Knife").thingId, secret: "Murder weapon" });
    rule("money.set", vera, { amount: 7319 });
    vera.does("item.move", { toId: gleb.id, all: true });

    expect(things(gleb.id).map(({ secret }) => secret)).toEqual(["Murder weapon", "Bugged"]);
    expect(asya.seat.traffic).not.toMatch(/Locket|7319|7,319/);
    const sees = ({ seat }) => maySeeImage(game.reader, seat.viewer, "locket");
    expect([vera, gleb, asya].map(sees)).toEqual([false, true, false]);
    gleb.does("item.move", { toId: "party", all: true });
    expect(gm.traffic).toContain("Bugged");
    for (const { seat } of [vera, gleb, asya]) expect(seat.traffic).not.toMatch(/Bugged|Murder/);
  });

  test("a player neither picks a pocket, nor gives what they lack, nor prices their own things", () => {
    const { vera, gleb, guard, rule, lot } = market(ruleset);
    rule("money.set", vera, { amount: 10 });
    const knife = lot(vera.id, "Knife");
    const refusals = [
      () => gleb.does("item.move", { fromId: vera.id, things: [knife] }),
      () => gleb.does("item.move", { fromId: guard.id, all: true }),
      () => gleb.does("money.split", { fromId: vera.id }),
      () => gleb.seat.send({ type: "item.move", fromId: vera.id, toId: gleb.id, all: true }),
      () => gleb.does("money.set", { amount: 5 }),
      () => gleb.does("item.add", { name: "Gold", price: 5 }),
      () => vera.does("money.give", { toId: gleb.id, amount: 11 }),
      () => vera.does("money.give", { toId: vera.id, amount: 1 }),
      () => vera.does("item.move", { toId: gleb.id, things: [knife, knife] }),
    ].map(refusalOf);
    expect(refusals).toEqual([
      ...Array(3).fill("not-your-pockets"),
      "empty",
      ...Array(2).fill("gm-only"),
      "not-enough-money",
      "same-holder",
      "not-so-many",
    ]);
  });

  test("a hidden character is refused as a missing one is, and gives as someone", () => {
    const { vera, guard, rule } = market(ruleset);
    rule("money.set", vera, { amount: 10 });
    rule("money.set", guard, { amount: 10 });
    rule("character.update", guard, { hidden: true });
    const giving = (toId) => refusalOf(() => vera.does("money.give", { toId, amount: 1 }));
    expect(giving(guard.id)).toBe(giving("nobody"));
    const heard = vera.seat.received.length;
    guard.does("money.give", { toId: vera.id, amount: 5 });
    expect(JSON.stringify(vera.seat.received.slice(heard))).not.toContain("guard");
  });

  test("money keeps a history that only its owner sees, in the campaign's currency", () => {
    const { gm, vera, gleb, rule } = market(ruleset);
    rule("money.set", vera, { amount: 100 });
    vera.does("money.give", { toId: gleb.id, amount: 30 });
    vera.does("money.spend", { amount: 20, note: "A taxi" });
    const { lines } = vera.seat.view.find("money-history", vera.id);
    expect(lines.map(({ change, balance, why }) => [change, balance, why.code])).toEqual([
      [100, 100, "money-ruled"],
      [-30, 70, "money-to"],
      [-20, 50, "spent-on"],
    ]);
    expect(gleb.seat.view.find("money-history", vera.id)).toBeUndefined();

    const said = (amount) => Object.values(moneyText(vera.seat.view, amount)).join();
    expect([1, 22, 5].map(said)).toEqual([
      "1 rouble,1 рубль",
      "22 roubles,22 рубля",
      "5 roubles,5 рублей",
    ]);
    gm.send({
      type: "settings.update",
      name: "money",
      values: { currency: { en: "cr", ru: "кр." } },
    });
    expect(said(2)).toBe("2 cr,2 кр.");
  });

  test("a split is even among those who are played, and what is over goes to whoever shares it out", () => {
    const { gm, vera, gleb, asya, guard, money } = market(ruleset);
    gm.send({ type: "stash.update", stashId: "party", money: 1502 });
    gm.send({ type: "character.add", templateId: ruleset === "zone" ? "tracker" : "doctor" });
    gleb.does("money.split", { fromId: "party" });
    expect(money(vera, gleb, asya, guard, { id: "party" })).toEqual([500, 502, 500, 0, 0]);
  });

  test("what is dropped stays in its scene, and the party's stash is in all", () => {
    const { game, vera, gleb, rule, lot, names } = market(ruleset);
    rule("item.add", vera, { name: "Rope" });
    split(game, "Cellar", [gleb]);
    const rope = [lot(vera.id, "Rope")];
    expect(refusalOf(() => vera.does("item.move", { toId: gleb.id, things: rope }))).toBe(
      "no-such-holder",
    );
    vera.does("item.move", { toId: "ground", things: rope });
    vera.does("item.move", { toId: "party", all: true });
    expect(gleb.seat.traffic).not.toContain("Rope");
    expect(refusalOf(() => gleb.does("item.move", { fromId: "ground", all: true }))).toBe(
      "nothing-to-move",
    );
    gleb.does("item.move", { fromId: "party", all: true });
    expect(names(gleb.id)).toEqual(["Knife"]);
  });

  test("a stash is unseen until it is opened, and outlives its scene", () => {
    const { game, gm, gleb, stash, names } = market(ruleset);
    const sceneId = split(game, "Cellar", [gleb]);
    gm.looking = sceneId;
    gm.send({ type: "stash.add", name: "Locker" });
    const stashId = stash("cache").id;
    gm.send({ type: "item.add", stashId, name: "Ledger" });
    const taking = () => gleb.does("item.move", { fromId: stashId, all: true });
    expect(refusalOf(taking)).toBe("no-such-holder");
    expect(gleb.seat.traffic).not.toMatch(/Locker|Ledger/);

    gm.send({ type: "stash.update", stashId, open: true });
    gm.send({ type: "scene.end", sceneId });
    gm.looking = undefined;
    expect(refusalOf(taking)).toBe("no-such-holder");
    gm.send({ type: "stash.update", stashId, open: true });
    taking();
    expect(names(gleb.id)).toEqual(["Ledger"]);
  });

  test("a pack holds 200 lines, and a refused gift stays with its giver", () => {
    const { game, vera, gleb, rule, lot, names } = market(ruleset);
    const wares = Array.from({ length: 200 }, (_, n) => ({ name: `Bolt ${n}`, price: 1 }));
    rule("item.add", vera, { name: "Rope" });
    game.gm.send({ type: "character.add", name: "Depot" });
    const depot = game.gm.view.all("character").find(({ name }) => name === "Depot");
    rule("trader.stock", depot, { wares });
    game.gm.send({
      type: "item.move",
      fromId: game.gm.view.all("stash")[0].id,
      toId: gleb.id,
      all: true,
    });
    const giving = () => vera.does("item.move", { toId: gleb.id, things: [lot(vera.id, "Rope")] });
    expect(refusalOf(giving)).toBe("too-many-items");
    expect(names(vera.id)).toContain("Rope");
  });

  test("new numbers empty no pockets", () => {
    const { guard, sidor, rule, names, money } = market(ruleset);
    rule("item.add", sidor, { name: "Ledger" });
    rule("money.set", sidor, { amount: 40 });
    rule("character.numbers", sidor, { copyOf: guard.id });
    expect([names(sidor.id).at(-1), money(sidor)]).toEqual(["Ledger", [40]]);
  });
});
