import { describe, expect, test } from "vitest";
import { refusalOf } from "@/rules/testing/refusal-of";
import { totals } from "@/rules/testing/scripted-dice";
import { whoseTurn } from "../rounds/testing";
import { planShot } from "./shot";
import { fight } from "./testing";

const armed = (...weapons) => ({ agility: 3, skills: { shooting: 2 }, weapons });
const SURE = { agility: 5, skills: { shooting: 5 } };

/** A shot at one who stands still, with dice that hit. */
function shotAt(target, shooter, order = {}, spot = {}) {
  const { vera, guard, dice } = fight(
    { vera: { ...SURE, ...shooter }, guard: target },
    { seed: 1 },
  );
  guard.isPlaced(spot);
  dice.next(6, 6);
  vera.shoots(guard, order);
  if (guard.asked.length > 0) guard.standsStill();
  return { vera, guard, modifiers: vera.pool.slice(2), difficulty: vera.card.roll.difficulty };
}

describe("[shooting]", () => {
  test("against a still target: 10, or 15 if prone", () => {
    expect(shotAt({}, { weapons: ["pm"] }).difficulty).toBe(10);
    expect(shotAt({}, { weapons: ["pm"] }, {}, { prone: true }).difficulty).toBe(15);
  });

  test("cover and armour take from the damage, and the shooter's wounds do not", () => {
    const shooter = { weapons: ["ak47"], wounds: ["heavy"] };
    const { vera } = shotAt({ sheet: { armour: "vest" } }, shooter, {}, { cover: "door" });
    expect(vera.pool).toContain("wounded -2");
    expect(vera.damage).toEqual(["AK-47 8", "Door -2", "armour -3"]);
  });

  test("[pool-size] cover that stops every die leaves no wound", () => {
    const { vera, guard } = shotAt({}, { weapons: ["pm"] }, {}, { cover: "brick" });
    expect(vera.card.damage[0].dice.faces).toEqual([]);
    expect(guard.wounds).toEqual([]);
  });

  test("bullets cannot be blocked, and the question stays open", () => {
    const { vera, guard } = fight({ vera: armed("pm"), guard: {} });
    vera.shoots(guard);
    expect(refusalOf(() => guard.blocks())).toBe("bullets-unblockable");
    expect(guard.asked).toEqual(["defence"]);
  });
});

test.each([
  [50, undefined],
  [50.5, -1],
  [100, -1],
  [200, -2],
  [400, -4],
  [800, -8],
])("[range] an AK at %s m takes %s", (metres, dice) => {
  const { modifiers } = shotAt({}, { weapons: ["ak47"] }, { metres });
  expect(modifiers).toEqual(dice ? [`range ${dice}`] : []);
});

test.each([
  [9, 3, "failure"],
  [10, 3, "success"],
  [11, 12, "failure"],
  [12, 12, "success"],
])("[dodge-floor] %i against a dodge of %i is a %s", (shot, dodge, outcome) => {
  const { vera, guard, dice } = fight({ vera: armed("pm"), guard: {} }, { seed: 1 });
  dice.next(totals(5, shot), totals(2, dodge));
  vera.shoots(guard);
  guard.dodges();
  expect(vera.card.roll.outcome).toBe(outcome);
});

describe("[point-blank]", () => {
  test("+4 damage dice within a metre, against 5, or 0 if helpless", () => {
    const close = shotAt({}, { weapons: ["pm"] }, { metres: 1 });
    expect([close.difficulty, close.vera.damage]).toEqual([5, ["PM 5", "point-blank 4"]]);
    expect(
      shotAt({ sheet: { helpless: true } }, { weapons: ["pm"] }, { metres: 1 }).difficulty,
    ).toBe(0);
    expect(shotAt({}, { weapons: ["pm"] }, { metres: 1.1 }).vera.damage).toEqual(["PM 5"]);
  });

  test("size and aim penalties drop against a still target, but not against a dodge", () => {
    const dog = { sheet: { size: "dog" } };
    const order = { metres: 1, aim: "head" };
    expect(shotAt(dog, { weapons: ["pm"] }, order).modifiers).toEqual([]);
    const { vera, guard } = fight({ vera: armed("pm"), guard: dog }, { seed: 1 });
    vera.shoots(guard, order);
    guard.dodges();
    expect(vera.pool.slice(2)).toEqual(["size -2", "Head or heart -4"]);
  });
});

describe("[aim]", () => {
  test("takes dice from the hit and adds dice to the damage", () => {
    const { vera, modifiers } = shotAt({}, { weapons: ["pm"] }, { aim: "eye" });
    expect([modifiers, vera.damage]).toEqual([["Eye -8"], ["PM 5", "Eye 6"]]);
  });

  test("single shots only", () => {
    const order = { aim: "head", mode: "burst" };
    expect(refusalOf(() => shotAt({}, { weapons: ["ak47"] }, order))).toBe("aim-single-only");
  });

  test("a thing takes its size penalty, and its damage is told", () => {
    const { vera, dice } = fight({ vera: { ...SURE, weapons: ["pm"] } });
    dice.next(totals(6, 10), totals(5, 11));
    vera.does("attack.shoot", { weaponId: "w1", objectId: "bottle" });
    expect(vera.pool).toContain("size -4");
    expect(vera.card.lines.at(-1).params.total).toBe(11);
  });
});

describe("[burst]", () => {
  test("an AK at 80 m spends four rounds and lands three bullets", () => {
    const { vera, guard, dice } = fight({ vera: armed("ak47"), guard: {} });
    dice.next([6, 5, 4, 3], totals(8, [12, 20, 27]));

    vera.shoots(guard, { mode: "burst", metres: 80 });
    guard.standsStill();

    expect(vera.magazine).toBe(26);
    expect(guard.wounds).toEqual(["scratch", "light", "heavy"]);
  });

  test("a miss spends the rounds too", () => {
    const { vera, guard, dice } = fight({ vera: armed("ak47"), guard: {} });
    dice.next(totals(5, 9));
    vera.shoots(guard, { mode: "burst" });
    guard.standsStill();
    expect([vera.magazine, guard.wounds]).toEqual([26, []]);
  });

  test("a pistol has none", () => {
    expect(refusalOf(() => shotAt({}, { weapons: ["pm"] }, { mode: "burst" }))).toBe("no-bursts");
  });
});

test("[full-auto] an AK at 80 m is at −3, spends eight rounds and rolls 10 dice four times", () => {
  const { vera, guard, dice } = fight({ vera: armed("ak47"), guard: {} });
  dice.next([6, 4], totals(10, [10, 16, 26, 36]));
  vera.shoots(guard, { mode: "auto", metres: 80 });
  guard.standsStill();
  expect(vera.pool.slice(2)).toEqual(["range -1", "mode-auto -2"]);
  expect([vera.magazine, guard.wounds]).toEqual([22, ["scratch", "light", "heavy", "mortal"]]);
});

describe("[two-pistols]", () => {
  test("one roll at −1, two damage rolls, and a round from each", () => {
    const { vera, modifiers } = shotAt({}, { weapons: ["pm", "pm"] }, { mode: "pair" });
    expect(modifiers).toEqual(["mode-pair -1"]);
    expect(vera.card.damage).toHaveLength(2);
    expect(vera.sheet.weapons.map(({ rounds }) => rounds)).toEqual([7, 7]);
    expect(vera.card.lines).toEqual([
      { code: "magazine", params: { spent: 2, left: "7/8 + 7/8" } },
    ]);
  });

  test.each([[["pm"]], [["pm", "tt"]], [["uzi", "uzi"]]])("not with %j", (weapons) => {
    expect(refusalOf(() => shotAt({}, { weapons }, { mode: "pair" }))).toBe("needs-two-pistols");
  });
});

test("[sniper] ignores size and aim with a sniper rifle, with which anyone else takes −4", () => {
  const aimed = (weapon, traits) =>
    shotAt({ sheet: { size: "dog" } }, { weapons: [weapon], sheet: { traits } }, { aim: "belly" })
      .modifiers;
  expect(aimed("svd", ["sniper"])).toEqual([]);
  expect(aimed("svd", [])).toEqual(["size -2", "Belly -1", "not-a-sniper -4"]);
  expect(aimed("ak47", ["sniper"])).toEqual(["size -2", "Belly -1"]);
});

describe("[ammunition]", () => {
  const loaded = (rounds) => ({
    sheet: { weapons: [{ id: "w1", type: "firearm", row: "ak47", rounds }] },
  });

  test("full auto with five rounds left is refused, as the preview says", () => {
    const { vera, guard } = fight({ vera: loaded(5), guard: {} });
    const order = { characterId: vera.id, weaponId: "w1", targetId: guard.id, mode: "auto" };
    expect(planShot(vera.seat.view, order).obstacle.params).toEqual({ rounds: 8, left: 5 });
    expect(refusalOf(() => vera.shoots(guard, { mode: "auto" }))).toBe("too-few-rounds");
    expect(vera.magazine).toBe(5);
  });

  test("reloading is an action, and a full magazine takes none", () => {
    const { vera, guard } = fight({ vera: loaded(0), guard: loaded(30) });
    vera.does("weapon.reload", { weaponId: "w1" });
    expect([vera.magazine, whoseTurn(vera)]).toEqual([30, "guard"]);
    expect(refusalOf(() => guard.does("weapon.reload", { weaponId: "w1" }))).toBe("already-loaded");
  });
});
