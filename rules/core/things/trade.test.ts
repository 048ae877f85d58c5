import { describe, expect, test } from "vitest";
import { refusalOf } from "@/rules/testing/refusal-of";
import { split } from "@/rules/testing/split";
import { stockOf } from "./lookup";
import { GAMES, market } from "./testing";

const WARES = [
  { name: "Medkit", price: 300, count: 4 },
  { name: "пм", price: 2000, count: 1 },
  { name: "Knife", price: 101, count: 0 },
];

function trading(ruleset, terms) {
  const made = market(ruleset);
  const { vera, gleb, sidor, rule, shop, lot } = made;
  const stockId = shop(WARES, terms);
  for (const each of [vera, gleb]) rule("money.set", each, { amount: 2500 });
  const offer = (basket, who = vera) => who.does("trade.offer", { traderId: sidor.id, ...basket });
  return { ...made, stockId, offer, ware: (name, count) => lot(stockId, name, count) };
}

describe.each(GAMES)("trade in %s", (ruleset) => {
  test("a basket goes through at once: one line, one undo, and nobody else's business", () => {
    const { game, vera, gleb, sidor, stockId, offer, ware, lot, names, money } = trading(ruleset);
    const [before, lines] = [game.undoable(), game.log.size];
    offer({ buy: [ware("Medkit", 2)], sell: [lot(vera.id, "Knife")], balance: 50 - 600 });
    expect(money(vera, sidor)).toEqual([1950, 10_550]);
    expect([names(vera.id), names(stockId)]).toEqual([
      ["Medkit × 2"],
      ["Medkit × 2", "PM", "Knife"],
    ]);
    expect(game.log.size).toBe(lines + 1);
    expect(gleb.seat.traffic).not.toMatch(/traded|1950|10550/);
    game.undo();
    expect(game.undoable()).toEqual(before);
  });

  test("a ware with a name from the tables is the real thing, loaded, and keeps its price", () => {
    const { vera, offer, ware, things } = trading(ruleset);
    offer({ buy: [ware("PM")] });
    expect(vera.sheet.weapons.at(-1).row).toBe("pm");
    expect(things(vera.id).at(-1)).toMatchObject({
      price: 2000,
      gear: { magazine: { loaded: 8 } },
    });
  });

  test("nothing moves if either cannot pay, the price has changed or the last one has gone", () => {
    const { vera, gleb, sidor, stockId, offer, ware, lot, rule } = trading(ruleset);
    const pistol = ware("PM");
    expect(refusalOf(() => offer({ buy: [pistol, ware("Medkit", 2)] }))).toBe("not-enough-money");
    expect(refusalOf(() => offer({ buy: [pistol], balance: -1 }))).toBe("prices-changed");
    expect(refusalOf(() => vera.does("item.move", { fromId: stockId, all: true }))).toBe(
      "goods-are-sold",
    );
    offer({ buy: [pistol] }, gleb);
    expect(refusalOf(() => offer({ buy: [pistol] }))).toBe("taken-first");
    rule("money.set", sidor, { amount: 49 });
    expect(refusalOf(() => offer({ sell: [lot(vera.id, "Knife")] }))).toBe("not-enough-money");
  });

  test("with approval it waits for the GM, whose discount needs no more words", () => {
    const { game, gm, vera, offer, ware, money } = trading(ruleset, { approval: true });
    const before = game.undoable();
    offer({ buy: [ware("PM")] });
    expect([money(vera), gm.prompts[0].view.balance]).toEqual([[2500], -2000]);
    expect(refusalOf(() => offer({ buy: [ware("PM")] }))).toBe("basket-waits");
    gm.answer({ balance: -1800 });
    expect(money(vera)).toEqual([700]);
    game.undo();
    expect(game.undoable()).toEqual(before);
  });

  test.each([
    ["agree", 100],
    ["decline", 2500],
  ])("a higher price goes back to the player, who may %s", (answer, left) => {
    const { gm, vera, offer, ware, money } = trading(ruleset);
    offer({ buy: [ware("PM")], haggle: true });
    gm.answer({ balance: -2400 });
    expect([vera.asked, money(vera)]).toEqual([["counter-offer"], [2500]]);
    vera.answers(answer);
    expect(money(vera)).toEqual([left]);
  });

  test("a thing that is given away while its sale waits is not sold as well", () => {
    const { gm, vera, gleb, offer, lot } = trading(ruleset, { approval: true });
    offer({ sell: [lot(vera.id, "Knife")] });
    vera.does("item.move", { toId: gleb.id, things: [lot(vera.id, "Knife")] });
    expect(refusalOf(() => gm.answer({ balance: 50 }))).toBe("no-such-thing");
    vera.does("trade.withdraw");
    expect(gm.prompts).toEqual([]);
  });

  test("what a player wrote in themselves fetches only what the GM says", () => {
    const { gm, vera, offer, lot, money } = trading(ruleset);
    vera.does("item.add", { name: "Medkit", count: 50 });
    offer({ sell: [lot(vera.id, "Medkit")] });
    expect([money(vera), gm.prompts[0].view.unpriced]).toEqual([[2500], true]);
  });

  test("a shop that is shut, hidden or elsewhere leaves no trace", () => {
    for (const away of [
      ({ rule, sidor }) => rule("trader.set", sidor, { open: false }),
      ({ rule, sidor }) => rule("character.update", sidor, { hidden: true }),
      ({ game, sidor }) => split(game, "Bar", [sidor]),
    ]) {
      const made = trading(ruleset);
      const buy = [made.ware("PM")];
      away(made);
      expect(made.vera.seat.view.everywhere.all("stash")).toEqual([]);
      expect(refusalOf(() => made.offer({ buy }))).toBe("no-such-trader");
    }
  });

  test("a list that is brought twice doubles nothing, and a copy of the trader has the stock", () => {
    const { gm, sidor, stockId, shop, names } = trading(ruleset);
    shop(WARES);
    gm.send({ type: "character.add", copyOf: sidor.id, name: "Kept", library: true });
    const kept = gm.view.all("character").find(({ name }) => name === "Kept");
    for (const id of [stockId, stockOf(gm.view, kept.id).id])
      expect(names(id)).toEqual(["Medkit × 4", "PM"]);
  });
});
