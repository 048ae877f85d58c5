import { describe, expect, test } from "vitest";
import { refusalOf } from "@/rules/testing/refusal-of";
import { totals } from "@/rules/testing/scripted-dice";
import { scene } from "../testing/scene";

const OBSERVE = { skill: "observation" };
const LUCKY = { luck: 2, sheet: { xp: 3 } };

function shortBy(short, sketch = LUCKY) {
  const table = scene({ vera: sketch });
  table.dice.next(1, 1);
  table.vera.does("check.roll", { test: OBSERVE, difficulty: 2 + short });
  return table;
}

describe("[luck]", () => {
  test("a luck die turns a failure round, for one point", () => {
    const { vera, dice } = shortBy(3);
    expect(vera.card.roll.outcome).toBe("pending");
    dice.next(3);
    vera.answers("luck");
    expect(vera.card.roll).toMatchObject({ outcome: "success", hand: { total: 5 } });
    expect([vera.sheet.luck, vera.sheet.xp, vera.asked]).toEqual([1, 3, []]);
  });

  test("one die of each kind, in either order, seeing each result", () => {
    const { vera, dice } = shortBy(6);
    dice.next(2, 3);
    vera.answers("xp");
    expect(refusalOf(() => vera.answers("xp"))).toBe("boost-spent");
    vera.answers("luck");
    expect(vera.card.roll).toMatchObject({ outcome: "failure", hand: { total: 7 } });
    expect([vera.sheet.luck, vera.sheet.xp, vera.asked]).toEqual([1, 2, []]);
  });

  test.each([
    [12, LUCKY, ["luck"]],
    [13, LUCKY, []],
    [6, { luck: 1 }, ["luck"]],
    [7, { luck: 1 }, []],
    [1, {}, []],
  ])("short by %i with %j, it asks %j", (short, sketch, asked) => {
    expect(shortBy(short, sketch).vera.asked).toEqual(asked);
  });

  test("the default accepts the failure and spends nothing", () => {
    const { vera, gm } = shortBy(1);
    gm.send({ type: "prompt.default", promptId: gm.prompts[0].id });
    expect([vera.card.roll.outcome, vera.sheet.luck, vera.sheet.xp]).toEqual(["failure", 2, 3]);
  });

  test("the character can start nothing else until it is answered", () => {
    const { vera } = shortBy(1);
    expect(refusalOf(() => vera.does("check.roll", { test: OBSERVE }))).toBe("waiting-on-prompt");
  });

  test("in an opposed roll each loser is asked in turn", () => {
    const { vera, gleb, dice } = scene({ vera: { luck: 2 }, gleb: { luck: 2 } });
    dice.next(totals(2, [5, 7]), 2, 1);
    vera.does("check.roll", { test: OBSERVE, opponent: { characterId: gleb.id, test: OBSERVE } });
    vera.answers("luck");
    expect([vera.asked, gleb.asked]).toEqual([[], ["luck"]]);
    gleb.answers("luck");
    expect(vera.card.roll).toMatchObject({
      outcome: "failure",
      hand: { total: 7 },
      opponent: { total: 8 },
    });
    expect([vera.sheet.luck, gleb.sheet.luck, vera.asked]).toEqual([1, 1, []]);
  });

  test("an NPC is asked only once the GM turns that on", () => {
    const { vera: guard, dice } = shortBy(1, { npc: true, luck: 2 });
    expect(guard.asked).toEqual([]);
    guard.does("order.set", { order: "luck", value: "ask" });
    dice.next(1, 1);
    guard.does("check.roll", { test: OBSERVE, difficulty: 3 });
    expect(guard.asked).toEqual(["luck"]);
  });

  test("a standing order spends luck unasked, and never xp", () => {
    const { vera, dice } = scene({ vera: LUCKY });
    vera.does("order.set", { order: "luck", value: "always" });
    dice.next(1, 1, 1);
    vera.does("check.roll", { test: OBSERVE, difficulty: 6 });
    expect([vera.card.roll.outcome, vera.sheet.luck, vera.sheet.xp]).toEqual(["failure", 1, 3]);
  });

  test("one undo takes back the roll with both its dice", () => {
    const { vera, dice, game } = shortBy(9);
    dice.next(4, 5);
    vera.answers("luck");
    vera.answers("xp");
    game.undo();
    expect([vera.sheet.luck, vera.sheet.xp]).toEqual([2, 3]);
  });
});

test("[luck-refresh] the GM gives luck back, up to the attribute", () => {
  const { vera, gm, dice } = shortBy(1);
  dice.next(6);
  vera.answers("luck");
  gm.send({ type: "luck.refresh" });
  expect(vera.sheet.luck).toBe(2);
});
