import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { refusalOf } from "@/rules/testing/refusal-of";
import { toyTable } from "@/rules/testing/toy-table";
import { chatEntries } from "../chat/topic";
import { notices } from "../entries/notice";
import { LIMITS } from "../limits";
import { SPARE_ACTIONS } from "./record-action";

function table() {
  const toy = toyTable();
  const { gm, ann, characterId, game } = toy;
  return {
    ...toy,
    gain: (stat, by = 1) => ann.send({ type: "gain", characterId, stat, by }),
    offer: (stat) => gm.send({ type: "offer", characterId, stat, by: 1 }),
    accept: () => {
      game.dice.queued = [2];
      ann.answer(true);
    },
    named: () => gm.view.one("undo").labels.map(({ code }) => code),
  };
}

test("an action is undone with every prompt that followed, and its entries stay, struck out", () => {
  const { game, bob, offer, accept, sheet } = table();
  offer("gold");
  accept();
  expect(sheet()).toEqual({ gold: 103, fame: 0 });
  game.undo();
  expect(sheet()).toEqual({ gold: 0, fame: 0 });
  expect(bob.entries(notices).map(({ struck }) => struck)).toEqual([true, true, true]);
});

test("undo withdraws a prompt that is still open", () => {
  const { game, ann, offer } = table();
  offer("gold");
  game.undo();
  expect(ann.prompts).toEqual([]);
});

test("an action that came between on another field is left alone", () => {
  const { game, offer, gain, accept, named, sheet } = table();
  offer("gold");
  gain("fame");
  accept();
  expect(named()).toEqual(["offer"]);
  game.undo();
  expect(sheet()).toEqual({ gold: 0, fame: 1 });
});

test("actions that interleaved on one field are named and undone together", () => {
  const { game, offer, gain, accept, named, sheet } = table();
  gain("gold", 7);
  offer("gold");
  gain("gold");
  accept();
  expect(named()).toEqual(["offer", "gain"]);
  game.undo();
  expect([sheet(), named()]).toEqual([{ gold: 7, fame: 0 }, ["gain"]]);
});

test("chat, notes, standing orders and membership survive it", () => {
  const { game, gm, ann, bob, gain, characterId } = table();
  gain("gold");
  ann.send({ type: "chat.say", text: "Mine!" });
  ann.send({ type: "note.set", subject: characterId, text: "Rich" });
  ann.send({ type: "order.set", characterId, order: "bet", value: true });
  gm.send({ type: "character.assign", characterId, seatId: bob.seatId });
  game.undo();
  expect(bob.entries(chatEntries)).toMatchObject([{ struck: false }]);
  expect(ann.view.all("note")).toMatchObject([{ text: "Rich" }]);
  expect(bob.view.all("orders")).toMatchObject([{ orders: { bet: true } }]);
  expect(bob.view.all("character")).toMatchObject([{ sheet: { gold: 0 } }]);
});

test("two GMs who undo the same action undo one", () => {
  const { gm, gain, sheet } = table();
  gain("gold");
  gain("gold");
  const { actionId } = gm.view.one("undo");
  const undo = () => refusalOf(() => gm.send({ type: "action.undo", actionId }));
  expect([undo(), undo()]).toEqual([null, "undo-moved-on"]);
  expect(sheet().gold).toBe(1);
});

test("it goes back through more than 200 actions, and the history stays bounded", () => {
  const { game, characterId, sheet } = table();
  game.sitters.length = 0;
  const gain = { type: "gain", characterId, stat: "gold", by: 1 };
  for (let count = 0; count < LIMITS.undoDepth + SPARE_ACTIONS + 1; count++) game.gm.send(gain);
  while (refusalOf(() => game.undo()) === null);
  expect(LIMITS.undoDepth).toBeGreaterThanOrEqual(200);
  expect(sheet().gold).toBe(SPARE_ACTIONS + 1);
});

test("however actions interleave, undoing them all restores every record", () => {
  const move = fc.tuple(
    fc.constantFrom("gain", "offer", "accept", "remove", "rewind", "undo"),
    fc.constantFrom("gold", "fame"),
  );
  const property = fc.property(fc.array(move, { maxLength: 16 }), (moves) => {
    const { game, gm, ann, characterId, gain, offer, accept } = table();
    const before = game.undoable();
    const play = {
      gain,
      offer,
      accept: () => ann.prompts.length > 0 && accept(),
      remove: () => gm.send({ type: "character.remove", characterId }),
      rewind: () => gm.send({ type: "rewind", characterId }),
      undo: () => game.undo(),
    };
    for (const [name, stat] of moves) refusalOf(() => play[name](stat));
    while (refusalOf(() => game.undo()) === null);
    expect(game.undoable()).toEqual(before);
  });
  fc.assert(property, { seed: 5, numRuns: 200 });
});

describe("a checkpoint", () => {
  test("is gone back to within its commit, and that can be undone in turn", () => {
    const { game, gm, characterId, offer, accept, sheet } = table();
    const struck = () => gm.entries(notices).map((entry) => entry.struck);
    offer("gold");
    accept();
    gm.send({ type: "rewind", characterId });
    expect([sheet().gold, struck()]).toEqual([3, [false, false, true]]);
    game.undo();
    expect([sheet().gold, struck()]).toEqual([103, [false, false, false]]);
  });

  test("is out of reach once another action has built on what followed it", () => {
    const { gm, characterId, offer, accept, gain } = table();
    offer("gold");
    accept();
    gain("gold");
    expect(refusalOf(() => gm.send({ type: "rewind", characterId }))).toBe("too-late-to-rule");
  });
});

test("the same record is restored after an action, and left alone after any other command", () => {
  const { game, gm, ann, characterId } = toyTable();
  const awaited = () => gm.view.all("awaited-post").map(({ id }) => id);
  gm.send({ type: "post.await", characterIds: [characterId] });
  gm.send({ type: "character.remove", characterId });
  expect(awaited()).toEqual([]);
  game.undo();
  expect(awaited()).toEqual([characterId]);

  const action = { type: "gain", characterId, stat: "gold", by: 1 };
  ann.send({ type: "post.write", characterId, text: "I dig.", action });
  game.undo();
  expect(awaited()).toEqual(["gm"]);
});
