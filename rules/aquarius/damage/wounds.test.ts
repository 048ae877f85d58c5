import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { refusalOf } from "@/rules/testing/refusal-of";
import { totals } from "@/rules/testing/scripted-dice";
import { scene } from "../testing/scene";
import { pyramidIn } from "../wounds/pyramid";

function hurt({ gm, dice, vera }, total) {
  const count = Math.ceil(total / 6);
  dice.next(totals(count, total));
  gm.send({ type: "damage.deal", characterIds: [vera.id], dice: count });
}

test.each([
  [5, []],
  [6, ["scratch"]],
  [15, ["scratch"]],
  [16, ["light"]],
  [26, ["heavy"]],
  [35, ["heavy"]],
  [36, ["mortal"]],
  [90, ["mortal"]],
])("[wound] damage of %i leaves %j", (total, wounds) => {
  const table = scene({ vera: {} });
  hurt(table, total);
  expect(table.vera.wounds).toEqual(wounds);
});

describe("[wound-overflow]", () => {
  const FOUR = ["scratch", "scratch", "scratch", "scratch"];

  test("a fifth scratch is a light wound", () => {
    const table = scene({ vera: { wounds: FOUR } });
    hurt(table, 6);
    expect(table.vera.wounds).toEqual([...FOUR, "light"]);
    expect(table.vera.card.damage[0]).toMatchObject({ dealt: { row: "scratch" }, landed: "light" });
  });

  test("it keeps moving up past every full row", () => {
    const table = scene({ vera: { wounds: [...FOUR, "light", "light", "light"] } });
    hurt(table, 6);
    expect(table.vera.wounds.at(-1)).toBe("heavy");
  });

  test("no run of blows overfills the pyramid, and undoing them all restores it", () => {
    const blows = fc.array(fc.integer({ min: 1, max: 12 }), { minLength: 1, maxLength: 14 });
    const property = fc.property(blows, fc.nat(), (pools, seed) => {
      const { vera, gm, game } = scene({ vera: {} }, { seed });
      const before = game.undoable();
      const dealt = pools.filter(
        (dice) => !refusalOf(() => gm.send({ type: "damage.deal", characterIds: [vera.id], dice })),
      );
      for (const { id, circles } of pyramidIn(gm.view)) {
        expect(vera.wounds.filter((row) => row === id).length).toBeLessThanOrEqual(circles);
      }
      dealt.forEach(() => game.undo());
      expect(game.undoable()).toEqual(before);
    });
    fc.assert(property, { seed: 2, numRuns: 25 });
  });
});

test.each([
  [["scratch", "scratch"], 5],
  [["light", "light", "scratch"], 4],
  [["light", "heavy"], 3],
  [["mortal"], 2],
])("[wound-penalty] with %j, a pool of five rolls %i dice", (wounds, count) => {
  const { vera } = scene({ vera: { agility: 5, wounds } }, { seed: 1 });
  vera.does("check.roll", { test: { attribute: "agility" } });
  expect(vera.card.roll.hand.dice.faces).toHaveLength(count);
});

describe("[death]", () => {
  function dead() {
    const table = scene({ vera: { wounds: ["mortal"] } }, { seed: 1 });
    hurt(table, 40);
    return table;
  }

  test("past the mortal row a character dies, and can neither roll nor be hurt", () => {
    const table = dead();
    expect(table.vera.sheet.life).toBe("dead");
    const roll = () => table.vera.does("check.roll", { test: { attribute: "luck" } });
    expect(refusalOf(roll)).toBe("character-dead");
    expect(refusalOf(() => hurt(table, 6))).toBe("character-dead");
  });

  test("the player keeps the seat and the dead character, and takes another", () => {
    const { vera } = dead();
    vera.seat.send({ type: "character.take", templateId: "doctor" });
    const own = vera.seat.view.all("character").filter(({ seatId }) => seatId === vera.seat.seatId);
    expect(own.map(({ sheet }) => sheet.life)).toEqual(["dead", "alive"]);
  });

  test("the GM brings them back as a ghost", () => {
    const { vera, gm } = dead();
    gm.send({ type: "sheet.update", characterId: vera.id, edit: { life: "ghost" } });
    expect(refusalOf(() => vera.does("check.roll", { test: { attribute: "luck" } }))).toBeNull();
  });
});
