import { describe, expect, test } from "vitest";
import { refusalOf } from "@/rules/testing/refusal-of";
import { totals } from "@/rules/testing/scripted-dice";
import { fight } from "../attacks/testing";
import { cards } from "../checks/card";
import { onMap } from "../positions/testing";
import { passRound, passTurn, whoseTurn } from "../rounds/testing";
import { blastDice, landingPoint } from "./blast-geometry";
import { scatters } from "./grenade";

const THROWER = { agility: 3, skills: { athletics: 2 }, weapons: ["offensive"] };
const yard = (more = {}) => {
  const made = fight({ vera: THROWER, guard: { npc: true }, ...more });
  made.gm.send({ type: "field.update", metres: 20 });
  return made;
};
const at = ({ id }, metres, cover = "open") => ({ characterId: id, metres, cover });
const suggested = (gm) => gm.prompts[0].view.suggested;

describe("[grenade]", () => {
  test("Athletics against the metres; each victim takes their own roll, less cover and armour", () => {
    const { vera, guard, gleb, gm, dice } = yard({ gleb: { sheet: { armour: "vest" } } });
    dice.next(totals(5, 20));
    vera.throws(guard);
    expect(vera.card.roll).toMatchObject({ difficulty: 20, outcome: "success" });
    expect([suggested(gm), guard.asked, whoseTurn(vera)]).toEqual([[at(guard, 0)], [], "vera"]);

    dice.next(totals(10, 26), totals(2, 6));
    gm.answer({ victims: [at(guard, 0, "door"), at(gleb, 5), at(vera, 11)] });
    expect([guard.wounds, gleb.wounds, vera.wounds]).toEqual([["heavy"], ["scratch"], []]);
    expect(vera.card.damage[1].dice.parts[0]).toMatchObject({ label: "blast", metres: 5, dice: 5 });
    expect([vera.magazine, whoseTurn(vera)]).toEqual([1, "guard"]);
  });

  test("a ring includes its outer edge", () => {
    const charge = { radii: [1, 3, 5, 10, 20], damage: [14, 11, 8, 6, 3] };
    expect([0, 1, 1.1, 10, 20, 20.1].map((metres) => blastDice(charge, metres))).toEqual([
      14, 14, 11, 6, 3, 0,
    ]);
  });

  test("only the GM confirms the distances, and a hidden victim stays hidden", () => {
    const { vera, guard, lurker, gm, dice } = yard({ lurker: { npc: true, hidden: true } });
    dice.next(totals(5, 20), totals(12, 12), totals(8, 16));
    vera.throws(guard);
    const promptId = gm.prompts[0].id;
    expect(refusalOf(() => vera.seat.send({ type: "prompt.default", promptId }))).toBe(
      "not-your-prompt",
    );
    expect(refusalOf(() => gm.answer({ victims: [at(guard, 1), at(guard, 2)] }))).toBe(
      "victim-twice",
    );
    gm.send({ type: "prompt.default", promptId });
    expect(lurker.wounds).toEqual(["light"]);
    expect(vera.seat.traffic).not.toMatch(new RegExp(`lurker|${lurker.id}`));
  });

  test("on a map the victims are measured, and nobody is asked", () => {
    const { vera, guard, gleb, gm, dice } = yard({ gleb: {} });
    const mapId = onMap(gm, [vera, 0], [guard, 16], [gleb, 10]);
    dice.next(totals(5, 15), totals(12, 26), totals(5, 6));
    vera.throws(null, { at: { mapId, x: 15 * 50, y: 500 } });
    expect([gm.prompts, guard.wounds, gleb.wounds]).toEqual([[], ["heavy"], ["scratch"]]);
  });

  test("with none left, the throw is refused", () => {
    const weapons = [{ id: "w1", type: "grenade", row: "offensive", rounds: 0 }];
    const { vera } = fight({ vera: { sheet: { weapons } } });
    expect(refusalOf(() => vera.throws(null))).toBe("no-grenades");
  });
});

describe("[grenade-fuse]", () => {
  test("a timed one explodes when the round ends, on the positions as they are then", () => {
    const { vera, guard, gm, dice } = yard();
    dice.next(totals(5, 20));
    vera.throws(guard, { fuse: "timed" });
    expect([gm.prompts, whoseTurn(vera)]).toEqual([[], "guard"]);
    guard.does("turn.sprint", { metres: 8, otherId: vera.id, away: true });
    expect(suggested(gm)).toEqual([at(guard, 8)]);

    dice.next(totals(3, 6));
    gm.answer({ victims: suggested(gm) });
    passRound(vera);
    expect([guard.wounds, gm.prompts, gm.view.all("grenade")]).toEqual([["scratch"], [], []]);
  });

  test("it outlives its thrower, and the end of the fight sets it off", () => {
    const { vera, guard, gm, dice } = yard();
    dice.next(totals(5, 20));
    vera.throws(guard, { fuse: "timed" });
    gm.send({ type: "character.remove", characterId: vera.id });
    gm.send({ type: "fight.end" });
    expect(suggested(gm)).toEqual([at(guard, 0)]);
  });
});

describe("[grenade-scatter]", () => {
  test("a miss lands the shortfall away, in the direction of one die", () => {
    const { vera, guard, gm, dice } = yard();
    dice.next(totals(5, 9), 4);
    vera.throws(guard);
    expect(vera.seat.latest(scatters)).toMatchObject({ off: 11, direction: 4 });
    expect(suggested(gm)).toEqual([at(vera, 9)]);
  });

  test.each([
    [1, 0, 2],
    [2, Math.sqrt(3), 1],
    [4, 0, -2],
    [6, -Math.sqrt(3), 1],
  ])("1 is beyond the target, then clockwise: a %i", (direction, x, y) => {
    expect(landingPoint({ off: 2, direction })).toEqual({
      x: expect.closeTo(x),
      y: expect.closeTo(y),
    });
  });

  test("on a map it moves the blast", () => {
    const { vera, guard, dog, gm, dice } = yard({ dog: { npc: true } });
    onMap(gm, [vera, 0], [guard, 20], [dog, 32]);
    dice.next(totals(5, 8), 1);
    vera.throws(guard, { fuse: "timed" });
    passTurn(vera);
    dice.next(totals(12, 16));
    passTurn(vera);
    expect([guard.wounds, dog.wounds]).toEqual([[], ["light"]]);
  });

  test("[gm-ruling] a miss ruled a hit lands on the target", () => {
    const { vera, guard, gm, dice } = yard();
    dice.next(totals(5, 9), 4);
    vera.throws(guard);
    gm.send({ type: "check.overrule", entryId: gm.entries(cards).at(-1).id, success: true });
    expect(gm.prompts.map(({ view }) => view.suggested)).toEqual([[at(guard, 0)]]);
    expect(gm.entries(scatters).map(({ struck }) => struck)).toEqual([true]);
  });
});
