import { describe, expect, test } from "vitest";
import { firearmTable } from "@/rules/aquarius/arms/weapon-tables";
import { checkSettings } from "@/rules/aquarius/checks/tables";
import { scene } from "@/rules/aquarius/testing/scene";
import { RULESETS } from "@/rules/registry";
import { Game } from "@/rules/testing/game";
import { refusalOf } from "@/rules/testing/refusal-of";
import { characters } from "../characters/character";
import { notices } from "../entries/notice";
import { both } from "../localized";
import { ANY_GM, ONLOOKER } from "../viewer";
import { ruleForms, tableForm } from "./forms";
import { cellOrigin } from "./origin";

const NAGANT = {
  name: both("Nagant", "Наган"),
  values: { ranges: [8, 16, 32, 64, 128], damage: 5, magazine: 7 },
};

function table() {
  const { game, gm, vera } = scene({ vera: { wounds: ["light", "light"] } });
  return {
    game,
    gm,
    vera,
    edit: (change: object, name = "weapons") =>
      gm.send({ type: "rows.update", table: name, ...change }),
    weapon: (en: string) => game.reader.one(firearmTable).rows.find(({ name }) => name.en === en),
    told: () => vera.seat.entries(notices).map(({ view }) => view.phrase),
  };
}

describe("a table", () => {
  test("an edit is logged for everyone with its old and new values, and undo takes it back", () => {
    const { game, edit, weapon, told } = table();
    edit({ update: [{ id: "ak47", values: { damage: 9, burst: null, magazine: 30 } }] });
    expect(weapon("AK-47")).toMatchObject({ damage: 9, burst: null, magazine: 30 });
    expect(told().at(-1)?.params.changes).toEqual(
      both("Damage: 8 → 9; Burst: 4/3 → —", "Повреждение: 8 → 9; Очередь: 4/3 → —"),
    );
    game.undo();
    expect(weapon("AK-47")).toMatchObject({ damage: 8, burst: [4, 3] });
  });

  test("a value is the book's, a house default, or the GM's own", () => {
    const { edit, weapon } = table();
    edit({ update: [{ id: "ak47", values: { magazine: 40 } }], add: [NAGANT] });
    const origin = (en: string, key: string) =>
      cellOrigin(tableForm(firearmTable), weapon(en), key);
    expect(origin("AK-47", "damage")).toBe("book");
    expect(origin("AK-47", "magazine")).toBe("changed");
    expect(origin("PM", "damage")).toBe("house");
    expect(origin("Nagant", "damage")).toBe("changed");
  });

  test("a reset brings the defaults back, with a line for each row", () => {
    const { game, gm, edit, told } = table();
    edit({ add: [NAGANT], remove: ["tt"], update: [{ id: "pm", values: { damage: 6 } }] });
    gm.send({ type: "rows.reset", table: "weapons" });
    expect(game.reader.one(firearmTable)).toEqual(firearmTable.initial);
    expect(
      told()
        .slice(-3)
        .map(({ code }) => code),
    ).toEqual(["row-changed", "row-added", "row-removed"]);
  });

  test("a large import is one line, and a table stops at 1,000 rows", () => {
    const { edit, told } = table();
    const add = Array.from({ length: 1000 - firearmTable.initial.rows.length }, (_, n) => ({
      ...NAGANT,
      name: both(`Gun ${n}`, `Ствол ${n}`),
    }));
    const before = told().length;
    edit({ add });
    expect(told().slice(before)).toMatchObject([
      { code: "rows-changed", params: { added: add.length } },
    ]);
    expect(refusalOf(() => edit({ add: [NAGANT] }))).toBe("row-limit");
  });

  test.each([
    ["a value out of bounds", { update: [{ id: "pm", values: { damage: 101 } }] }, "rule-value"],
    ["a formula", { update: [{ id: "pm", values: { damage: "2+2" } }] }, "rule-value"],
    [
      "bands that fall",
      { update: [{ id: "pm", values: { ranges: [5, 4, 3, 2, 1] } }] },
      "rule-value",
    ],
    ["an unknown column", { update: [{ id: "pm", values: { constructor: 1 } }] }, "no-such-rule"],
    ["a change of id", { update: [{ id: "pm", values: { id: "x" } }] }, "no-such-rule"],
    ["an unknown row", { remove: ["bfg"] }, "no-such-row"],
    [
      "a new row without its numbers",
      { add: [{ name: both("X", "X"), values: {} }] },
      "rule-value",
    ],
    ["a namesake", { add: [{ ...NAGANT, name: both("Makarov", "пм") }] }, "row-name-taken"],
    ["an id in use", { add: [{ ...NAGANT, id: "pm" }] }, "row-name-taken"],
    ["an id that every object has", { add: [{ ...NAGANT, id: "constructor" }] }, "malformed"],
  ])("%s is refused, and the rest of the edit with it", (_, change, code) => {
    const { game, edit } = table();
    expect(refusalOf(() => edit({ remove: ["tt"], ...change }))).toBe(code);
    expect(game.reader.one(firearmTable)).toEqual(firearmTable.initial);
  });

  test("rows that the rules need stay, and a fixed table takes no more", () => {
    const { edit } = table();
    expect(refusalOf(() => edit({ remove: ["dodge"] }, "skills"))).toBe("row-required");
    expect(refusalOf(() => edit({ add: [NAGANT] }, "pyramid"))).toBe("rows-fixed");
  });

  test("an edit that would break a sheet is refused with the sheet's name", () => {
    const { edit } = table();
    const shrink = () => edit({ update: [{ id: "light", values: { circles: 1 } }] }, "pyramid");
    expect(shrink).toThrow(
      expect.objectContaining({ params: expect.objectContaining({ name: "vera" }) }),
    );
  });
});

test("a setting is changed by a GM alone, logged, and reset", () => {
  const { game, gm, vera, told } = table();
  const command = { type: "settings.update", name: "checks", values: { meetingSucceeds: false } };
  expect(refusalOf(() => vera.seat.send(command))).toBe("gm-only");
  expect(refusalOf(() => gm.send({ ...command, values: { fewestDice: 99 } }))).toBe("rule-value");

  gm.send(command);
  expect(game.reader.one(checkSettings)).toEqual({
    ...checkSettings.initial,
    meetingSucceeds: false,
  });
  expect(told().at(-1)).toMatchObject({
    params: { before: both("yes", "да"), after: both("no", "нет") },
  });

  gm.send({ type: "settings.reset", name: "checks" });
  expect(game.reader.one(checkSettings)).toEqual(checkSettings.initial);
});

describe.each(Object.values(RULESETS))("$id", (ruleset) => {
  test("every default fits its own form, and the forms are plain JSON", () => {
    const { gm } = new Game(ruleset);
    const forms = ruleForms(ruleset, ANY_GM);
    expect(JSON.parse(JSON.stringify(forms))).toEqual(forms);
    for (const { name, defaults } of forms.settings)
      gm.send({ type: "settings.update", name, values: defaults });
    for (const { name: tableName, defaults } of forms.tables) {
      const update = defaults.map(({ id, name, ...values }) => ({ id, name, values }));
      gm.send({ type: "rows.update", table: tableName, update });
    }
    expect(gm.entries(notices)).toEqual([]);
  });

  test("no row that a ready-made sheet names can be removed", () => {
    const game = new Game(ruleset);
    for (const { id } of ruleset.templates(game.reader))
      game.gm.send({ type: "character.add", templateId: id });
    const sheets = JSON.stringify(game.reader.all(characters).map(({ sheet }) => sheet));
    const ids = ruleset.ruleTables.flatMap(({ initial }) => initial.rows.map(({ id }) => id));
    const removed = ruleset.ruleTables.flatMap(({ name, initial }) =>
      initial.rows
        .filter(
          ({ id }) =>
            ids.indexOf(id) === ids.lastIndexOf(id) && new RegExp(`"${id}"(?!:)`).test(sheets),
        )
        .filter(
          ({ id }) =>
            !refusalOf(() => game.gm.send({ type: "rows.update", table: name, remove: [id] })),
        )
        .map(({ id }) => `${name}: ${id}`),
    );
    expect(removed).toEqual([]);
  });

  test("a secret table and its changes never reach a player", () => {
    const game = new Game(ruleset);
    const player = game.seat("Vera");
    for (const { name, initial } of ruleset.ruleTables.filter(({ secret }) => secret)) {
      const update = [{ id: initial.rows[0].id, name: both("MARKER", "MARKER"), values: {} }];
      game.gm.send({ type: "rows.update", table: name, update });
    }
    expect(player.traffic).not.toContain("MARKER");
    expect(ruleForms(ruleset, ONLOOKER).tables.filter(({ secret }) => secret)).toEqual([]);
  });
});
