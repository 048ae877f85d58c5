import { describe, expect, test } from "vitest";
import { refusalOf } from "@/rules/testing/refusal-of";
import { zone } from "..";
import { attributeOf, KIND_NAMES } from "./check-kinds";
import { noticesOf, scene } from "../testing/scene";
import { modifierOf, scoresOf } from "./attributes";
import { requireFairStart } from "./build";
import { livingIn } from "./cast";
import { loadOf } from "../finds/load";
import { characters } from "./sheet";

const build = (scores, more = {}) => ({
  type: "character.submit",
  name: "Moth",
  attributes: scoresOf(scores),
  ...more,
});

describe("[modifier]", () => {
  test.each([
    [14, 2],
    [15, 2],
    [10, 0],
    [9, -1],
    [0, -5],
    [25, 7],
  ])("a score of %i gives %i", (score, modifier) => {
    expect(modifierOf(score)).toBe(modifier);
  });

  test("a new character arranges the starting scores, and waits for the GM", () => {
    const { game, gm } = scene({});
    const vera = game.seat("Vera");
    expect(refusalOf(() => vera.send(build([15, 15, 13, 12, 10, 8])))).toBe("wrong-scores");

    vera.send(build([8, 10, 12, 13, 14, 15], { weapons: ["ak74", "knife"] }));
    const [{ id, sheet }] = game.reader.all(characters);
    expect(sheet.weapons[0]).toMatchObject({ id: sheet.drawn, loaded: 30, spare: 60 });
    expect(
      refusalOf(() => vera.send({ type: "check.roll", characterId: id, test: "wisdom" })),
    ).toBe("not-in-play");

    gm.send({ type: "character.approve", characterId: id });
    expect(livingIn(vera.view).map(({ name }) => name)).toEqual(["Moth"]);
  });

  test("the starting scores are the campaign's", () => {
    const { game, houseRule } = scene({});
    houseRule("characters", { startingScores: [12, 12, 12, 12, 12, 12] });
    expect(refusalOf(() => game.seat("Vera").send(build([12, 12, 12, 12, 12, 12])))).toBeNull();
  });

  test("scores stay within 0–25", () => {
    const { vera } = scene({ vera: {} });
    expect(
      refusalOf(() => vera.isRuled("attribute.set", { attribute: "agility", score: 26 })),
    ).toBe("too-big");
  });
});

describe("[attributes]", () => {
  test("every kind of check belongs to an attribute", () => {
    expect(Object.keys(KIND_NAMES).filter((kind) => !attributeOf(kind))).toEqual([]);
    expect(["carrying", "theft", "pain", "repair", "mind", "persuasion"].map(attributeOf)).toEqual([
      "strength",
      "agility",
      "endurance",
      "intellect",
      "wisdom",
      "charisma",
    ]);
  });

  test("the load is held against 3 kg a point of Strength, and only warns", () => {
    const { vera, dice } = scene({ vera: { strength: 4, weapons: ["pkm"], grenades: 2 } });
    vera.does("item.add", { name: "Anvil", grams: 5000 });
    expect(loadOf(vera.seat.view, vera.sheet, vera.id)).toEqual({ grams: 16_800, limit: 12_000 });

    dice.next(10);
    vera.rolls("acrobatics");
    expect(vera.check.roll.total).toBe(10);
  });
});

describe("ready-made characters", () => {
  test("four stalkers could each have come from the builder, and none is overloaded", () => {
    const { game, gm } = scene({});
    const sheets = zone
      .templates(game.reader)
      .filter(({ npc }) => !npc)
      .map((each) => each.sheet(game.reader, "ru"));
    expect(sheets).toHaveLength(4);
    for (const sheet of sheets) {
      const { grams, limit } = loadOf(gm.view, sheet);
      expect(refusalOf(() => requireFairStart(gm.view, sheet))).toBeNull();
      expect(sheet.perks).toHaveLength(2);
      expect(grams).toBeLessThanOrEqual(limit);
    }
  });

  test("each can be added, also once its weapon has left the table", () => {
    const { game, gm } = scene({});
    gm.send({ type: "rows.update", table: "weapons", remove: ["knife"] });
    const templates = zone.templates(game.reader);
    for (const { id } of templates) gm.send({ type: "character.add", templateId: id });
    expect(livingIn(gm.view)).toHaveLength(templates.length);
  });
});

describe("[gm-ruling] on a sheet", () => {
  test("edits of different fields are both kept, and the GM's is logged for its player alone", () => {
    const { vera, gleb } = scene({ vera: {}, gleb: {} });
    vera.isRuled("attribute.set", { attribute: "wisdom", score: 17 });
    vera.does("story.set", { story: "Came for a brother." });

    expect(vera.sheet).toMatchObject({ attributes: { wisdom: 17 }, story: "Came for a brother." });
    expect(noticesOf(vera.seat)).toEqual(["attribute-set"]);
    expect(gleb.seat.traffic).not.toMatch(/attribute-set|brother/);
  });

  test("a player changes no score, perk or magazine", () => {
    const { vera } = scene({ vera: { weapons: ["pm"] } });
    const attempts = [
      () => vera.does("attribute.set", { attribute: "agility", score: 25 }),
      () => vera.does("perk.set", { perk: "marksman", known: true }),
      () => vera.does("weapon.update", { weaponId: vera.sheet.drawn, spare: 999 }),
    ];
    expect(attempts.map(refusalOf)).toEqual(["gm-only", "gm-only", "gm-only"]);
  });

  test("a magazine cannot be overfilled, and a removed weapon leaves the hand", () => {
    const { vera } = scene({ vera: { weapons: ["pm"] } });
    const weaponId = vera.sheet.drawn;
    expect(refusalOf(() => vera.isRuled("weapon.update", { weaponId, loaded: 9 }))).toBe(
      "over-magazine",
    );
    vera.isRuled("weapon.remove", { weaponId });
    expect(vera.sheet).toMatchObject({ weapons: [], drawn: null });
  });
});

describe("an edit of the tables that would break something is refused", () => {
  test.each([
    [{ table: "perks", remove: ["charming"] }, "perk-in-use"],
    [{ table: "weapons", remove: ["pm"] }, "weapon-in-use"],
    [{ table: "weapons", update: [{ id: "svd", values: { magazine: null } }] }, "magazine-needed"],
    [{ table: "weapon-classes", update: [{ id: "smg", values: { least: 4 } }] }, "allowance-order"],
    [{ table: "injuries", update: [{ id: "light", values: { upTo: 8 } }] }, "injury-order"],
  ])("%j", (edit, code) => {
    const { gm } = scene({ vera: { perks: ["charming"], weapons: ["pm"] } });
    expect(refusalOf(() => gm.send({ type: "rows.update", ...edit }))).toBe(code);
  });
});
