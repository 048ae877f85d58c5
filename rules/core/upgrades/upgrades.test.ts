import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { Game } from "@/rules/testing/game";
import { refusalOf } from "@/rules/testing/refusal-of";
import { toy } from "@/rules/testing/toy";
import { toyTable } from "@/rules/testing/toy-table";
import { defineCharacters } from "../characters/character";
import { defineStandingOrder } from "../prompts/standing-orders";
import { defineCollection } from "../records/kind";
import { loadRecords } from "../records/load";
import { defineRuleset } from "../ruleset";
import { nextUndo } from "../undo/history";

/** The toy's next release. Fame is renamed renown, and gold moves from the sheet to a purse. */
const characters = defineCharacters({
  sheet: z.strictObject({ renown: z.number() }),
  outward: () => null,
  upgrades: [
    ({ sheet: { fame, gold }, ...rest }) => ({ ...rest, sheet: { renown: fame, gold } }),
    {
      into: { home: "record", kind: "purse", version: 1 },
      run({ sheet: { gold, ...sheet }, ...rest }, id, purses) {
        purses.set(id, { id, gold });
        return { ...rest, sheet };
      },
    },
  ],
});
const purses = defineCollection({
  kind: "purse",
  schema: z.strictObject({ id: z.string(), coins: z.number() }),
  view: (purse) => purse,
  // A later change of the kind that was moved into.
  upgrades: [({ id, gold }) => ({ id, coins: gold })],
});
const pay = (tx, id, coins) => tx.update(purses, id, (purse) => void (purse.coins += coins));

/** A bet is now a wager, whose prompts the retired kind hands over. */
const wager = {
  ...toy.prompts.get("bet"),
  kind: "wager",
  data: z.strictObject({ who: z.string(), stake: z.number() }),
  view: ({ stake }) => ({ stake }),
  resolve: (tx, { who, stake }) => pay(tx, who, stake),
};
const bet = {
  home: "prompt",
  kind: "bet",
  upgrades: [
    {
      into: { home: "prompt", kind: "wager", version: 1 },
      run: ({ characterId, by }, id, wagers) =>
        void wagers.set(id, { who: characterId, stake: by }),
    },
  ],
};
const tip = {
  kind: "tip",
  data: z.strictObject({ characterId: z.string(), coins: z.number() }),
  upgrades: [({ characterId, gold }) => ({ characterId, coins: gold })],
  run: (tx, { characterId, coins }) => pay(tx, characterId, coins),
};
const later = defineRuleset({
  ...toy,
  topics: [
    {
      commands: [toy.commands.get("rewind")],
      records: [characters, purses],
      prompts: [wager, toy.prompts.get("thanks")],
      sequels: [tip],
      standingOrders: [
        defineStandingOrder("bet", z.enum(["yes", "no"]), [(on) => (on ? "yes" : "no")]),
      ],
      retired: [bet],
    },
  ],
});

const holdings = ({ reader }, id) => ({
  ...reader.find(characters, id)?.sheet,
  coins: reader.find(purses, id)?.coins,
});

describe("a campaign of the release before", () => {
  test("is undone field by field in the new shape, across the rename and the move", () => {
    const { game, ann, characterId } = toyTable();
    ann.send({ type: "gain", characterId, stat: "fame", by: 2 });
    ann.send({ type: "gain", characterId, stat: "gold", by: 5 });
    const now = game.reopened(later);

    expect(holdings(now, characterId)).toEqual({ renown: 2, coins: 5 });
    now.undo();
    expect(holdings(now, characterId)).toEqual({ renown: 2, coins: 0 });
    now.undo();
    expect(holdings(now, characterId)).toEqual({ renown: 0, coins: 0 });
  });

  test("brings a removed character back with the purse that they never had", () => {
    const { game, gm, characterId } = toyTable();
    gm.send({ type: "gain", characterId, stat: "gold", by: 7 });
    gm.send({ type: "character.remove", characterId });
    const now = game.reopened(later);

    expect(now.reader.all(purses)).toEqual([]);
    now.undo();
    expect(holdings(now, characterId)).toEqual({ renown: 0, coins: 7 });
  });

  test("answers a prompt that it left open, and one that undo reopens", () => {
    const { game, gm, ann, characterId } = toyTable();
    gm.send({ type: "offer", characterId, stat: "gold", by: 3 });
    const open = game.reopened(later);
    open.sitters[1].answer(true, "wager");
    expect(holdings(open, characterId).coins).toBe(6);
    open.undo();
    expect(holdings(open, characterId).coins).toBe(0);

    gm.send({ type: "character.remove", characterId });
    const closed = game.reopened(later);
    closed.undo();
    expect(closed.sitters[1].prompts).toMatchObject([{ kind: "wager", view: { stake: 3 } }]);
    expect(ann.prompts).toEqual([]);
  });

  test("runs its sequels and keeps its standing orders", () => {
    const { game, gm, ann, characterId } = toyTable();
    gm.send({ type: "tip", characterId, gold: 4 });
    ann.send({ type: "order.set", characterId, order: "bet", value: true });
    const now = game.reopened(later);
    now.sitters[1].answer(null);

    expect(holdings(now, characterId).coins).toBe(4);
    expect(now.gm.view.all("orders")).toEqual([{ id: characterId, orders: { bet: "yes" } }]);
  });

  test("is overruled back to a checkpoint", () => {
    const { game, gm, ann, characterId } = toyTable();
    gm.send({ type: "offer", characterId, stat: "gold", by: 1 });
    game.dice.next(4);
    ann.answer(true);
    const now = game.reopened(later);

    expect(holdings(now, characterId).coins).toBe(105);
    now.gm.send({ type: "rewind", characterId });
    expect(holdings(now, characterId).coins).toBe(5);
  });

  test("needs nothing more once its upgrades are stored, and is refused by the older release", () => {
    const { game, ann, characterId } = toyTable();
    ann.send({ type: "gain", characterId, stat: "gold", by: 5 });
    game.store.apply(loadRecords(later, game.store.everything()).upgraded);

    expect(loadRecords(later, game.store.everything()).upgraded).toEqual([]);
    expect(refusalOf(() => loadRecords(toy, game.store.everything()))).toBe("newer-data");
  });
});

test("after any play, upgrading and then undoing is the same as undoing and then upgrading", () => {
  const move = fc.record({
    type: fc.constantFrom("gain", "gain", "offer", "offer", "yes", "no", "rewind", "add", "remove"),
    stat: fc.constantFrom("gold", "fame"),
    who: fc.nat(3),
  });
  const property = fc.property(fc.array(move, { minLength: 4, maxLength: 14 }), (moves) => {
    const game = new Game(toy, { seed: 1 });
    const { gm } = game;
    gm.send({ type: "character.add", templateId: "rat", count: 2 });
    for (const { type, stat, who } of moves) {
      const cast = game.reader.all(characters);
      const characterId = cast[who % cast.length]?.id ?? "none";
      const promptId = gm.prompts[0]?.id ?? "none";
      const command = {
        yes: { type: "prompt.answer", promptId, answer: true },
        no: { type: "prompt.answer", promptId, answer: false },
        rewind: { type, characterId },
        add: { type: "character.add", templateId: "rat" },
        remove: { type: "character.remove", characterId },
      }[type];
      refusalOf(() => gm.send(command ?? { type, characterId, stat, by: 1 }));
    }
    const now = game.reopened(later);
    while (now.reader.one(nextUndo).actionId) {
      now.undo();
      while (game.reader.all({ kind: "action" }).length > now.reader.all({ kind: "action" }).length)
        game.undo();
      expect(now.undoable()).toEqual(game.reopened(later).undoable());
    }
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});
