import { expect, test } from "vitest";
import { refusalOf } from "@/rules/testing/refusal-of";
import { toyTable } from "@/rules/testing/toy-table";
import { chatEntries, diceEntries } from "../chat/topic";

test("a hidden foe sends players nothing, arrives when revealed, and is removed when hidden again", () => {
  const { gm, ann } = toyTable();
  const sent = ann.received.length;
  gm.send({ type: "character.add", templateId: "rat", hidden: true });
  expect(ann.received).toHaveLength(sent);

  const { id } = gm.view.all("character").find(({ npc }) => npc);
  gm.send({ type: "character.update", characterId: id, hidden: false });
  expect(ann.view.find("character", id)).toMatchObject({
    name: "Rat",
    sheet: null,
    template: null,
  });
  gm.send({ type: "character.update", characterId: id, hidden: true });
  expect(ann.received.at(-1).removed).toEqual([{ kind: "character", id }]);
});

test("a player cannot find a hidden foe by taking its name", () => {
  const { gm, bob } = toyTable();
  gm.send({ type: "character.add", templateId: "rat", name: "Dragon", hidden: true });
  bob.send({ type: "character.take", templateId: "hero", name: "Dragon" });
  expect(bob.view.all("character").map(({ name }) => name)).toEqual(["Hero", "Dragon"]);
});

test("a frame leaves out a record whose visible part did not change", () => {
  const { ann, bob, characterId } = toyTable();
  ann.send({ type: "gain", characterId, stat: "gold", by: 1 });
  expect([ann.received.at(-1).records.length, bob.received.at(-1).records.length]).toEqual([1, 0]);
});

test("no view holds an account's id or the undo history", () => {
  const { gm, ann, characterId } = toyTable();
  ann.send({ type: "gain", characterId, stat: "gold", by: 1 });
  expect(gm.traffic).not.toMatch(/account-|"steps"/);
  expect(ann.view.maybe("undo")).toBeUndefined();
});

test("a whisper reaches its author, those named and the GMs, as typed", () => {
  const { game, gm, ann, bob } = toyTable();
  const cat = game.seat("Cat");
  const text = "  <b>psst</b> 3d6 = 18 ";
  ann.send({ type: "chat.say", text, audience: [bob.seatId] });
  game.dice.next(4);
  ann.send({ type: "dice.roll", expression: "к6", audience: "gm" });
  const seats = [gm, ann, bob, cat];
  expect(seats.map((seat) => seat.latest(chatEntries)?.text)).toEqual([
    text,
    text,
    text,
    undefined,
  ]);
  expect(seats.map((seat) => seat.latest(diceEntries)?.roll.total)).toEqual([
    4,
    4,
    undefined,
    undefined,
  ]);
});

test("a misspelt audience is refused, not shouted", () => {
  const { ann } = toyTable();
  expect(refusalOf(() => ann.send({ type: "chat.say", text: "psst", audiance: "gm" }))).toBe(
    "malformed",
  );
});
