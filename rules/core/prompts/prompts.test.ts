import { expect, test } from "vitest";
import { refusalOf } from "@/rules/testing/refusal-of";
import { toyTable } from "@/rules/testing/toy-table";
import { viewOver } from "../view";
import { ANY_GM } from "../viewer";
import { openPrompts } from "./waiting";

function asked(more = {}) {
  const table = toyTable();
  const { gm, characterId } = table;
  gm.send({ type: "offer", characterId, stat: "gold", by: 1, ...more });
  const promptId = gm.prompts[0].id;
  const answer = (seat, value) =>
    refusalOf(() => seat.send({ type: "prompt.answer", promptId, answer: value }));
  return { ...table, promptId, answer };
}

test("the first answer wins, whether the player's or the GM's", () => {
  const { gm, ann, answer } = asked();
  expect([answer(gm, false), answer(ann, true)]).toEqual([null, "prompt-closed"]);
});

test("others see who is awaited, but not the question, and cannot answer", () => {
  const { ann, bob, answer } = asked();
  expect(bob.view.all("prompt")).toMatchObject([{ seatId: ann.seatId, view: null }]);
  expect(answer(bob, true)).toBe("not-your-prompt");
});

test("prompts that were asked at once are listed in the order of the cast", () => {
  const prompts = [
    { id: "a", at: 2, characterId: null },
    { id: "b", at: 2, characterId: "Guard 10" },
    { id: "c", at: 2, characterId: "Guard 2" },
    { id: "d", at: 1, characterId: "Zoya" },
  ];
  const find = (_kind, id) => (id ? { id, name: id, added: 0 } : undefined);
  const view = viewOver(ANY_GM, { find, all: () => prompts });
  expect(openPrompts(view).map(({ id }) => id)).toEqual(["d", "c", "b", "a"]);
});

test("a malformed answer leaves it open", () => {
  const { ann, answer } = asked();
  expect(answer(ann, "perhaps")).toBe("malformed");
  expect(ann.prompts).toHaveLength(1);
});

test.each(["prompt.default", "prompt.cancel"])("%s closes it", (type) => {
  const { gm, ann, promptId, sheet } = asked();
  gm.send({ type, promptId });
  expect([ann.prompts, sheet().gold]).toEqual([[], 1]);
});

test("it blocks only those that it involves", () => {
  const { gm, bob, characterId } = toyTable();
  bob.send({ type: "character.take", templateId: "hero" });
  const other = bob.view.all("character").find(({ sheet }) => sheet).id;
  gm.send({ type: "offer", characterId, stat: "gold", by: 1, blocks: [characterId] });
  const gain = (id) =>
    refusalOf(() => gm.send({ type: "gain", characterId: id, stat: "fame", by: 1 }));
  expect([gain(characterId), gain(other)]).toEqual(["waiting-on-prompt", null]);
});

test("it follows the character to another seat, and goes when the character does", () => {
  const { gm, ann, bob, characterId } = asked();
  gm.send({ type: "character.assign", characterId, seatId: bob.seatId });
  expect([ann.prompts.length, bob.prompts.length]).toEqual([0, 1]);
  gm.send({ type: "character.remove", characterId });
  expect(gm.prompts).toEqual([]);
});

test("a standing order answers within the same commit", () => {
  const { game, gm, ann, characterId, sheet } = toyTable();
  ann.send({ type: "order.set", characterId, order: "bet", value: true });
  game.dice.next(3);
  gm.send({ type: "offer", characterId, stat: "gold", by: 1 });
  expect([ann.prompts, sheet().gold]).toEqual([[], 104]);
});
