import { describe, expect, test } from "vitest";
import { refusalOf } from "@/rules/testing/refusal-of";
import { totals } from "@/rules/testing/scripted-dice";
import { cards } from "../checks/card";
import { passTurn, whoseTurn } from "../rounds/testing";
import { scene } from "../testing/scene";
import { bearingOf } from "../positions/bearing";
import { chanceAgainst, defencePool } from "./defence-plan";
import { planShot } from "./shot";
import { fight } from "./testing";

const SHOOTER = { agility: 3, skills: { shooting: 2 }, weapons: ["ak47"] };
const FOE = { ...SHOOTER, npc: true };

describe("[unseen]", () => {
  test.each(["shoots", "strikes"])("an unseen attacker %s, and the target is not asked", (verb) => {
    const { guard, vera } = fight({ guard: FOE, vera: {} }, { seed: 1 });
    guard.isPlaced({ unseen: true });
    guard[verb](vera);
    expect([vera.asked, vera.card.roll.opponent]).toEqual([[], null]);
    expect(vera.lines).toContain("attack-unseen");
  });

  test("a hidden foe's shot comes from someone", () => {
    const { lurker, vera, dice } = fight({ lurker: { ...FOE, hidden: true }, vera: {} });
    dice.next(totals(5, 20), totals(8, 16));
    lurker.shoots(vera, { metres: 30, cover: "open" });
    expect([vera.card.actor, vera.wounds]).toEqual([null, ["light"]]);
    expect(vera.seat.traffic).not.toMatch(new RegExp(`lurker|${lurker.id}`));
  });
});

test("of an NPC's attack a player gets totals, and no dice, weapon or magazine", () => {
  const { guard, vera, dice } = fight({ guard: FOE, vera: {} });
  guard.shoots(vera, { mode: "burst" });
  expect(vera.seat.prompts[0].view.pools).toBeNull();
  dice.next(totals(5, 20), totals(8, [8, 8, 8]));
  vera.standsStill();
  expect(vera.card.roll.hand).toMatchObject({ total: 20, dice: null });
  expect(vera.card.damage.map(({ dice: faces }) => faces)).toEqual([null, null, null]);
  expect([vera.lines, guard.lines]).toEqual([[], ["magazine"]]);
});

test("the chance against a dodge is exact, floor included", () => {
  const { guard, vera, gm } = fight({
    guard: { npc: true, weapons: ["pm"] },
    vera: { agility: 2 },
  });
  const plan = planShot(gm.view, {
    characterId: guard.id,
    weaponId: "w1",
    mode: "single",
    targetId: vera.id,
  });
  // Two dice reach 10, 11 and 12 in 3, 2 and 1 ways, and the dodge stays within those in 33, 35 and 36.
  const ways = 3 * 33 + 2 * 35 + 36;
  expect(chanceAgainst(gm.view, plan, defencePool(gm.view, vera.id, "dodge"))).toBeCloseTo(
    ways / 36 ** 2,
    12,
  );
});

describe("an illegal attack is refused with its reason, and spends nothing", () => {
  const cast = {
    vera: SHOOTER,
    gleb: SHOOTER,
    corpse: { sheet: { life: "dead" } },
    lurker: { npc: true, hidden: true },
  };
  test.each([
    ["out-of-turn", ({ vera, gleb }) => gleb.shoots(vera)],
    ["out-of-range", ({ vera, gleb }) => vera.shoots(gleb, { metres: 801 })],
    ["character-dead", ({ vera, corpse }) => vera.shoots(corpse)],
    ["no-such-character", ({ vera, lurker }) => vera.shoots(lurker)],
    ["not-your-character", ({ vera, gleb }) => gleb.shoots(gleb, { characterId: vera.id })],
    ["attacking-oneself", ({ vera }) => vera.shoots(vera)],
    ["no-such-weapon", ({ vera, gleb }) => vera.shoots(gleb, { weaponId: "w9" })],
    ["no-such-row", ({ vera, gleb }) => vera.shoots(gleb, { cover: "fog" })],
    ["one-target", ({ vera, gleb }) => vera.shoots(gleb, { objectId: "coin" })],
    ["gm-only", ({ vera, gleb }) => vera.shoots(gleb, { modifier: 5 })],
  ])("%s", (code, attempt) => {
    const made = fight(cast);
    const before = made.game.undoable();
    expect(refusalOf(() => attempt(made))).toBe(code);
    expect(made.game.undoable()).toEqual(before);
  });

  test("a player outside a running fight cannot shoot into it", () => {
    const { vera, gleb, gm } = fight({ gleb: {}, vera: SHOOTER });
    gm.send({ type: "fight.remove", characterId: vera.id });
    expect(refusalOf(() => vera.shoots(gleb))).toBe("not-in-fight");
  });
});

describe("[gm-ruling]", () => {
  test("the GM's modifier joins a fighter's attacks and defences", () => {
    const { guard, vera } = fight({ guard: FOE, vera: {} }, { seed: 1 });
    guard.isPlaced({ modifier: 2 });
    vera.isPlaced({ modifier: -1 });
    guard.shoots(vera, { modifier: 1 });
    vera.dodges();
    expect([guard.pool.at(-1), vera.defence.at(-1)]).toEqual(["ruling 3", "ruling -1"]);
  });

  test("a hit ruled a miss takes back the wounds, but not the rounds or the turn", () => {
    const { vera, gleb, gm, dice } = fight({ vera: SHOOTER, gleb: {} });
    dice.next(totals(5, 20), totals(8, [16, 16, 16]));
    vera.shoots(gleb, { mode: "burst" });
    gleb.standsStill();
    gm.send({ type: "check.overrule", entryId: gm.entries(cards).at(-1).id, success: false });
    expect([gleb.wounds, vera.magazine, whoseTurn(vera)]).toEqual([[], 26, "gleb"]);
  });

  test("one undo restores ammunition, luck, wounds and the turn together", () => {
    const { vera, gleb, game, dice } = fight(
      { vera: { ...SHOOTER, luck: 1 }, gleb: {} },
      { seed: 1 },
    );
    const before = game.undoable();
    dice.next(totals(5, 9), totals(2, 2), 6);
    vera.shoots(gleb, { mode: "burst" });
    gleb.dodges();
    vera.answers("luck");
    expect([vera.sheet.luck, vera.magazine, gleb.wounds.length]).toEqual([0, 26, 3]);
    game.undo();
    expect(game.undoable()).toEqual(before);
  });

  test("an attack is called off with its target's removal", () => {
    const { vera, gleb, gm } = fight({ vera: SHOOTER, gleb: {} });
    vera.shoots(gleb);
    gm.send({ type: "character.remove", characterId: gleb.id });
    expect([gm.prompts, vera.lines.at(-1)]).toEqual([[], "attack-dropped"]);
  });
});

describe("distance and cover", () => {
  const between = (a, b) => bearingOf(a.seat.view, a.id, b.id);

  test("a fighter's own come before the scene's", () => {
    const { vera, guard, dog, gm } = fight({ vera: {}, guard: FOE, dog: FOE });
    gm.send({ type: "field.update", metres: 80, cover: "glass" });
    dog.isPlaced({ metres: 35, cover: "open" });
    expect(between(vera, guard)).toMatchObject({ metres: 80, cover: "glass" });
    expect(between(vera, dog)).toMatchObject({ metres: 35, cover: "open" });
    expect(between(dog, vera)).toMatchObject({ metres: 35, cover: "glass" });
  });

  test("an attacker's correction shows, and stands until the GM says otherwise", () => {
    const { vera, guard } = fight({ vera: SHOOTER, guard: FOE }, { seed: 1 });
    vera.shoots(guard, { metres: 60, cover: "brick" });
    expect(vera.lines.slice(0, 2)).toEqual(["distance-adjusted", "cover-adjusted"]);
    expect(between(vera, guard)).toMatchObject({ metres: 60, cover: "brick" });
    expect(between(guard, vera)).toMatchObject({ metres: 60, cover: "open" });
    guard.isPlaced({ metres: 20 });
    expect(between(vera, guard)).toMatchObject({ metres: 20, cover: "brick" });
  });

  test("dropping prone is an action, and the next fight starts on a clear field", () => {
    const { vera, guard, gm } = fight({ vera: {}, guard: FOE }, { seed: 1 });
    vera.does("turn.act", { deed: "lie-down" });
    guard.shoots(vera);
    vera.standsStill();
    expect(vera.card.roll.difficulty).toBe(15);
    passTurn(vera);
    gm.send({ type: "fight.end" });
    expect(gm.view.one("field").spots).toEqual({});
  });
});

describe("an edit of the tables", () => {
  test.each([
    ["weapons", "ak47", "weapon-in-use"],
    ["armour", "vest", "armour-in-use"],
    ["sizes", "car", "size-in-use"],
  ])("that takes from %s the row %s names the sheet that it would break", (table, id, code) => {
    const { gm } = scene({ vera: { ...SHOOTER, sheet: { armour: "vest", size: "car" } } });
    const helmet = { name: { en: "Helmet", ru: "Каска" }, values: { dice: 1 } };
    gm.send({ type: "rows.update", table: "armour", add: [helmet] });
    expect(() => gm.send({ type: "rows.update", table, remove: [id] })).toThrow(
      expect.objectContaining({ code, params: { name: "vera" } }),
    );
  });

  test("that shrinks a magazine leaves no more in it than fits", () => {
    const { vera, guard, gm } = fight({ vera: SHOOTER, guard: FOE }, { seed: 1 });
    gm.send({
      type: "rows.update",
      table: "weapons",
      update: [{ id: "ak47", values: { magazine: 10 } }],
    });
    vera.shoots(guard);
    expect(vera.magazine).toBe(9);
  });
});
