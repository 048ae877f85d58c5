import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { refusalOf } from "@/rules/testing/refusal-of";
import { isDrained, openingXp } from "../characters/figures";
import { scene } from "../testing/scene";
import { editBetween } from "./edit-between";
import { sheetEdits } from "./edit-entry";
import { levelOf } from "../characters/skills";
import { characterSettings } from "../characters/tables";

const ledgerOf = ({ seat, id }) => seat.view.find("ledger", id)?.lines ?? [];

describe("[advancement]", () => {
  test.each([
    ["swimming", [5, 1, 2, 3, 4]],
    ["fencing", [10, 2, 4, 6, 8]],
  ])("%s from 0 to 5 costs %j", (skill, prices) => {
    const { vera, gm } = scene({ vera: {} });
    gm.send({ type: "xp.award", characterIds: [vera.id], xp: 40, reason: "The case" });
    for (const level of [1, 2, 3, 4, 5]) vera.does("skill.raise", { skill, level });
    expect(ledgerOf(vera).map(({ xp }) => xp)).toEqual([40, ...prices.map((price) => -price)]);
    expect(ledgerOf(vera).at(-1).balance).toBe(vera.sheet.xp);
    expect(refusalOf(() => vera.does("skill.raise", { skill, level: 6 }))).toBe("level-too-high");
  });

  test("the same purchase sent twice buys one point", () => {
    const { vera } = scene({ vera: { skills: { dodge: 1 }, sheet: { xp: 9 } } });
    const buy = () => vera.does("skill.raise", { skill: "dodge", level: 2 });
    expect([refusalOf(buy), refusalOf(buy)]).toEqual([null, "not-next-level"]);
    expect([levelOf(vera.sheet, "dodge"), vera.sheet.xp]).toEqual([2, 8]);
  });

  test.each([
    [false, "confirm", 4, 15],
    [true, "confirm", 4, 5],
    [false, "decline", 3, 20],
  ])(
    "an attribute waits for the GM (rising price %s, %s)",
    (attributePriceRises, answer, agility, xp) => {
      const { vera, gm, game } = scene({ vera: { agility: 3, sheet: { xp: 20 } } });
      game.arrange((tx) =>
        tx.change(characterSettings, (all) => Object.assign(all, { attributePriceRises })),
      );
      vera.does("attribute.raise", { attribute: "agility", level: 4 });
      expect([vera.sheet.xp, vera.asked]).toEqual([20, []]);
      gm.answer(answer);
      expect([vera.sheet.attributes.agility, vera.sheet.xp]).toEqual([agility, xp]);
    },
  );

  test("xp never goes negative, and always equals its ledger", () => {
    const step = fc.tuple(
      fc.constantFrom("award", "dodge", "medicine", "magic", "undo"),
      fc.integer({ min: 1, max: 4 }),
    );
    const property = fc.property(fc.array(step, { maxLength: 20 }), (steps) => {
      const { vera, gm, game } = scene({ vera: {} });
      for (const [what, number] of steps) {
        refusalOf(() => {
          if (what === "undo") game.undo();
          else if (what === "award")
            gm.send({ type: "xp.award", characterIds: [vera.id], xp: 3 * number });
          else vera.does("skill.raise", { skill: what, level: levelOf(vera.sheet, what) + 1 });
        });
        expect(vera.sheet.xp).toBeGreaterThanOrEqual(0);
        expect(ledgerOf(vera).reduce((total, { xp }) => total + xp, 0)).toBe(vera.sheet.xp);
      }
    });
    fc.assert(property, { seed: 4, numRuns: 30 });
  });
});

describe("[gm-ruling] a sheet", () => {
  const rule = ({ game, id }, edit) =>
    game.gm.send({ type: "sheet.update", characterId: id, edit });

  test("lowering Luck or Confidence takes the points above it, unless the GM names them", () => {
    const { asya } = scene({
      asya: { luck: 3, confidence: 4, skills: { "psychic:telepathy": 1 } },
    });
    rule(asya, { attributes: { luck: 1, confidence: 2 } });
    expect(asya.sheet).toMatchObject({ luck: 1, confidence: 2 });
    rule(asya, { attributes: { luck: 2 }, luck: 5 });
    rule(asya, { fatigue: 1 });
    expect(asya.sheet.luck).toBe(5);
  });

  test("one who is no psychic never misses a Confidence point", () => {
    const { vera } = scene({ vera: {} });
    rule(vera, { attributes: { confidence: 4 } });
    expect(vera.sheet.confidence).toBe(4);
    rule(vera, { confidence: 1 });
    expect([isDrained(vera.sheet), vera.sheet.recoveringSince]).toEqual([false, null]);
  });

  test("the ledger opens with the xp brought into play", () => {
    const { vera } = scene({ vera: { sheet: { xp: 7 } } });
    const opening = () =>
      openingXp(vera.sheet, vera.seat.view.find("ledger", vera.id)?.lines ?? []);
    expect(opening()).toBe(7);
    rule(vera, { xpChange: 5 });
    rule(vera, { xpChange: -2 });
    expect(opening()).toBe(7);
  });

  test("may pass the cap, and its player sees the ruling while others do not", () => {
    const { vera, gleb, gm } = scene({ vera: {}, gleb: {} });
    gm.send({ type: "sheet.update", characterId: vera.id, edit: { attributes: { strength: 7 } } });
    expect(vera.seat.latest(sheetEdits).changes).toMatchObject([{ numbers: [2, 7] }]);
    expect(gleb.seat.latest(sheetEdits)).toBeUndefined();
    expect(refusalOf(() => vera.does("sheet.update", { edit: {} }))).toBe("gm-only");
  });

  test("an edit keeps what changed while its form was open", () => {
    const { vera, gm, dice } = scene({
      vera: { skills: { dodge: 1, boxing: 1 }, sheet: { xp: 5, armour: "vest" } },
    });
    const opened = vera.sheet;
    const draft = {
      ...opened,
      xp: 7,
      armour: null,
      skills: opened.skills.slice(0, 1),
      attributes: { ...opened.attributes, agility: 4 },
    };
    vera.does("skill.raise", { skill: "dodge", level: 2 });
    vera.does("belongings.set", { text: "A rope" });
    dice.next(6);
    gm.send({ type: "damage.deal", characterIds: [vera.id], dice: 1 });

    gm.send({ type: "sheet.update", characterId: vera.id, edit: editBetween(opened, draft) });
    expect(vera.sheet).toMatchObject({
      xp: 6,
      armour: null,
      belongings: "A rope",
      attributes: { agility: 4 },
    });
    expect(vera.sheet.skills).toMatchObject([{ skill: "dodge", level: 2 }]);
    expect(vera.wounds).toEqual(["scratch"]);
  });
});
