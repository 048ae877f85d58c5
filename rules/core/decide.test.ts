import { z } from "zod";
import { describe, expect, test } from "vitest";
import { refusalOf } from "@/rules/testing/refusal-of";
import { toyTable } from "@/rules/testing/toy-table";
import { defineCommand } from "./command";
import { decideLoading } from "./decide";
import { notices } from "./entries/notice";
import { upgrade } from "./versions";
import { ANY_GM } from "./viewer";

test.each([
  ["not-a-command", null],
  ["unknown-command", { type: "constructor" }],
  ["empty", { type: "chat.say", text: " \n" }],
  ["too-long", { type: "chat.say", text: "я".repeat(20_001) }],
  ["no-such-seat", { type: "chat.say", text: "Hi", audience: ["nobody"] }],
  ["gm-only", { type: "character.add", templateId: "rat" }],
  ["no-such-template", { type: "character.take", templateId: "rat" }],
  ["malformed", { type: "character.take", templateId: "hero", name: "A\u0000" }],
  ["server-only", { type: "seat.join", accountId: "a", name: "Eve", role: "gm" }],
])("%s refuses a player's command", (code, command) => {
  expect(refusalOf(() => toyTable().ann.send(command))).toBe(code);
});

test("a spectator only watches, and not even a GM sends the server's commands", () => {
  const { game, gm } = toyTable();
  const say = () => game.seat("Sam", "spectator").send({ type: "chat.say", text: "Hi" });
  expect(refusalOf(say)).toBe("players-only");
  expect(refusalOf(() => gm.send({ type: "seat.move", seatId: gm.seatId, accountId: "a" }))).toBe(
    "server-only",
  );
});

test("a command that would store an invalid record is refused whole", () => {
  const { game, ann, characterId } = toyTable();
  const before = game.snapshot(ANY_GM);
  expect(refusalOf(() => ann.send({ type: "gain", characterId, stat: "gold", by: -1 }))).toBe(
    "out-of-bounds",
  );
  expect(game.snapshot(ANY_GM)).toEqual(before);
});

test("the last GM can neither leave nor step down, and nobody promotes themselves", () => {
  const { gm, ann } = toyTable();
  expect(refusalOf(() => gm.send({ type: "seat.remove", seatId: gm.seatId }))).toBe("last-gm");
  expect(refusalOf(() => gm.send({ type: "seat.update", seatId: gm.seatId, role: "player" }))).toBe(
    "last-gm",
  );
  expect(refusalOf(() => ann.send({ type: "seat.update", seatId: ann.seatId, role: "gm" }))).toBe(
    "gm-only",
  );
});

test("copies of a foe are numbered on from those in play", () => {
  const { gm } = toyTable();
  gm.send({ type: "character.add", templateId: "rat", count: 2 });
  gm.send({ type: "character.add", templateId: "rat" });
  const foes = gm.view.all("character").filter(({ npc }) => npc);
  expect(foes.map(({ name }) => name)).toEqual(["Rat 1", "Rat 2", "Rat 3"]);
});

test("a command that needs a stored entry is run again with the same dice", async () => {
  const { game, ann, characterId } = toyTable();
  ann.send({ type: "gain", characterId, stat: "gold", by: 1 });
  const { id } = ann.entries(notices)[0];
  const amend = defineCommand({
    type: "amend",
    who: "gm",
    input: {},
    run(tx) {
      const face = tx.dice.roll(6);
      tx.revise(notices, id, ({ phrase }) => void (phrase.params.by = face));
    },
  });
  game.dice.next(5);
  const ruleset = { ...game.ruleset, commands: new Map([["amend", amend]]) };
  const outside = {
    ruleset,
    records: game.store,
    seq: 9,
    sender: ANY_GM,
    now: 0,
    dice: game.dice,
    newId: () => "new",
  };
  const { entries } = await decideLoading(outside, { type: "amend" }, async (ids) =>
    ids.map((each) => game.log.get(each)),
  );
  expect(entries).toMatchObject([
    { before: { id }, after: { data: { phrase: { params: { by: 5 } } } } },
  ]);
});

describe("stored data", () => {
  const purse = {
    kind: "purse",
    schema: z.object({ coins: z.number() }),
    upgrades: [({ gold }) => ({ coins: gold })],
  };
  const kinds = new Map([["purse", purse]]);

  test("is upgraded step by step", () => {
    const current = { kind: "purse", version: 2, data: { coins: 3 } };
    expect(upgrade(kinds, { kind: "purse", version: 1, data: { gold: 3 } })).toEqual(current);
    expect(upgrade(kinds, current)).toEqual(current);
  });

  test.each([
    ["newer-data", { kind: "purse", version: 3, data: { coins: 3 } }],
    ["newer-data", { kind: "wallet", version: 1, data: {} }],
    ["damaged-data", { kind: "purse", version: 2, data: { coins: "many" } }],
  ])("is refused as %s", (code, stored) => {
    expect(refusalOf(() => upgrade(kinds, stored))).toBe(code);
  });
});
