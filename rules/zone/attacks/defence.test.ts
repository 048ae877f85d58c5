import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { refusalOf } from "@/rules/testing/refusal-of";
import { fight } from "../testing/scene";
import { attackCards } from "./card";
import { chanceToHit, defenceOdds, volleyOf } from "./volley";

const attacked = (vera = {}, weapons = ["pm"]) =>
  fight({ vera, a: { npc: true, weapons }, b: { npc: true, weapons } }, "foes");

describe("[defence]", () => {
  test("one dodge, d20 + Agility, meets every die, and a die that equals it hits", () => {
    const { vera, a, dice } = attacked({ agility: 14 });
    dice.next([14, 13], 12);
    a.attacks(vera, 2);
    expect(vera.attack).toMatchObject({
      hits: null,
      dice: [
        { total: 14, die: null },
        { total: 13, die: null },
      ],
    });
    vera.answers("dodge");
    expect([vera.attack.hits, vera.fighter.action]).toEqual([[true, false], false]);
  });

  test("a poor dodge never lowers the target under 10", () => {
    const { vera, a, dice } = attacked();
    dice.next([10, 9], 2);
    a.attacks(vera, 2);
    vera.answers("dodge");
    expect(vera.attack.hits).toEqual([true, false]);
  });

  test("nobody is asked about an attack that misses anyway", () => {
    const { vera, a, dice } = attacked();
    dice.next(9, 3);
    a.attacks(vera, 2);
    expect([vera.asked, vera.attack.hits, vera.fighter.action]).toEqual([[], [false, false], true]);
  });

  test("a block is d20 + Strength, and only in melee", () => {
    const shot = attacked();
    shot.dice.next(15);
    shot.a.attacks(shot.vera, 1);
    expect([refusalOf(() => shot.vera.answers("block")), shot.vera.asked]).toEqual([
      "block-melee-only",
      ["defence"],
    ]);

    const { vera, a, dice } = attacked({ strength: 18 }, ["machete"]);
    dice.next(15, 12);
    a.attacks(vera, 1);
    vera.answers("block");
    expect([vera.attack.defence.roll.total, vera.attack.hits]).toEqual([16, [false]]);
  });

  test("once the action is spent, other attacks meet no defence, even those already waiting", () => {
    const { vera, a, b, dice } = attacked();
    dice.next(12, 11, 20);
    a.attacks(vera, 1);
    b.attacks(vera, 1);
    vera.answers("dodge");
    expect(refusalOf(() => vera.answers("dodge"))).toBe("token-spent");
    vera.answers("none");
    expect(vera.seat.entries(attackCards).map(({ view }) => view.hits)).toEqual([[false], [true]]);

    a.isRuled("fight.grant", { token: "attack" });
    dice.next(10);
    a.attacks(vera, 1);
    expect([vera.asked, vera.attack.hits]).toEqual([[], [true]]);
  });

  test.each([
    ["best", "block"],
    ["dodge", "dodge"],
    ["none", undefined],
  ])("the standing order %s answers at once", (value, guard) => {
    const { vera, a, dice } = attacked({ strength: 16 }, ["knife"]);
    vera.does("order.set", { order: "defence", value });
    dice.next(15, 5);
    a.attacks(vera, 1);
    expect([vera.asked, vera.attack.defence?.guard]).toEqual([[], guard]);
  });

  test("a hidden target is refused as a missing one is", () => {
    const { vera, shade } = fight({ vera: {}, shade: { npc: true, hidden: true } });
    expect(refusalOf(() => vera.attacks(shade, 1))).toBe("no-such-character");
  });
});

describe("the odds shown", () => {
  const FACES = Array.from({ length: 20 }, (_, index) => index + 1);

  test("a defence's are those of its twenty faces", () => {
    const threats = fc.array(fc.integer({ min: 10, max: 35 }), { minLength: 1, maxLength: 10 });
    const property = fc.property(fc.integer({ min: -5, max: 12 }), threats, (bonus, totals) => {
      const hits = FACES.map((face) => totals.filter((total) => total >= face + bonus).length);
      expect(defenceOdds(bonus, totals)).toEqual({
        unhurt: hits.filter((count) => count === 0).length / 20,
        hits: hits.reduce((a, b) => a + b) / 20,
      });
    });
    fc.assert(property, { seed: 11 });
  });

  test("a burst of three at +2 misses only if all of 7, 8 and 9 faces in 20 come up", () => {
    const { vera } = fight({ vera: { agility: 14, weapons: ["ak74"] }, dog: { npc: true } });
    const volley = volleyOf(vera.seat.view, vera.sheet, { weaponId: vera.sheet.drawn, count: 3 });
    expect(chanceToHit(volley)).toBeCloseTo(1 - (7 * 8 * 9) / 8000, 12);
  });
});
