import { describe, expect, test } from "vitest";
import { prompts } from "@/rules/core/prompts/prompt";
import { refusalOf } from "@/rules/testing/refusal-of";
import { figureIn } from "../characters/cast";
import { fight, noticesOf, scene } from "../testing/scene";

describe("[injury]", () => {
  test("the ten faces", () => {
    const { vera, dice } = scene({ vera: {} });
    dice.next(1, 2, 3, 4, 5, 6, 7, 8, 9, 10);
    vera.isRuled("injury.roll", { dice: 10 });
    expect(vera.wounds.join(" ")).toBe(
      "scratch scratch light light light medium medium heavy heavy mortal",
    );
  });

  test("wounds carry no penalty, and everyone sees them", () => {
    const { vera, gleb, dice } = scene({ vera: {}, gleb: {} });
    vera.isRuled("wound.add", { severity: "heavy", note: "left leg" });
    dice.next(10);
    vera.rolls("acrobatics");
    expect(vera.check.roll.total).toBe(10);
    expect(figureIn(gleb.seat.view, vera.id).outward.wounds).toMatchObject([
      { severity: "heavy", note: "left leg" },
    ]);
  });

  test("a mortal wound leaves a character dying until the GM rules", () => {
    const { vera } = scene({ vera: {} });
    vera.isRuled("wound.add", { severity: "mortal" });
    expect([vera.sheet.condition, refusalOf(() => vera.rolls("pain"))]).toEqual([
      "dying",
      "unable",
    ]);
    vera.isRuled("condition.set", { condition: "able" });
    expect([vera.sheet.condition, noticesOf(vera.seat)]).toEqual(["able", ["condition-set"]]);
  });

  test("it is offered to the GM for each hit, and holds nobody up", () => {
    const { vera, dog, gm, dice, acting } = fight({
      vera: { weapons: ["pm"] },
      dog: { npc: true },
    });
    dice.next([15, 19], 3);
    vera.attacks(dog, 2);
    vera.endsTurn();
    expect([acting(), vera.seat.prompts]).toEqual([["dog"], []]);
    expect(gm.prompts).toMatchObject([{ kind: "injury", view: { hits: 2, criticals: 1 } }]);

    dice.next(2, 8);
    gm.send({ type: "prompt.default", promptId: gm.prompts[0].id });
    expect(dog.wounds).toEqual(["scratch", "heavy"]);
  });

  test("a campaign can have it rolled without asking", () => {
    const { vera, dog, gm, dice, houseRule } = fight({
      vera: { weapons: ["svd"] },
      dog: { npc: true },
    });
    houseRule("wounds", { rollEveryHit: true });
    dice.next(15, 3, 6);
    vera.attacks(dog, 1);
    expect([dog.wounds, gm.prompts]).toEqual([["medium"], []]);
  });
});

describe("[stun]", () => {
  test.each([
    [8, false],
    [7, true],
  ])("after a heavy blow, Endurance 14 and a face of %i: prone is %s", (face, prone) => {
    const { vera, ogre, gm, dice } = fight(
      { vera: { endurance: 14 }, ogre: { npc: true, weapons: ["sledgehammer"] } },
      "foes",
    );
    dice.next(15, face);
    ogre.attacks(vera, 1);
    vera.answers("none");
    gm.answer({ dice: 0, stun: true }, "injury");
    vera.answers("roll");
    expect(vera.sheet.prone).toBe(prone);
  });

  test.each([
    ["wound.add", { severity: "heavy" }, ["stun", "wisdom"]],
    ["wound.add", { severity: "mortal" }, ["wisdom"]],
    ["condition.set", { condition: "out" }, ["wisdom"]],
    ["condition.set", { condition: "dead" }, []],
  ])("after %s %o, the checks still asked for are %j", (type, ruling, left) => {
    const { vera, gm, game } = scene({ vera: {} });
    const asked = () => game.reader.all(prompts).map(({ data }) => data.test);
    for (const test of ["stun", "wisdom"])
      gm.send({ type: "check.request", characterIds: [vera.id], test });
    vera.isRuled(type, ruling);
    expect(asked()).toEqual(left);
    game.undo();
    expect(asked().sort()).toEqual(["stun", "wisdom"]);
  });
});

describe("[special-actions]", () => {
  function treating(severity, face) {
    const made = scene({ vera: { intellect: 14 }, gleb: {} });
    made.gleb.isRuled("wound.add", { severity });
    made.dice.next(face);
    const treat = () =>
      made.vera.does("wound.treat", {
        patientId: made.gleb.id,
        woundId: made.gleb.sheet.wounds[0].id,
      });
    treat();
    return { ...made, treat };
  }

  test("healing is an Intellect check, and the GM confirms the wound eased", () => {
    const { gleb, gm, treat } = treating("heavy", 8);
    expect([gleb.wounds, refusalOf(treat)]).toEqual([["heavy"], "awaiting-gm"]);
    gm.answer("ease");
    expect(gleb.wounds).toEqual(["medium"]);
  });

  test("a failure asks nobody", () => {
    const { gleb, gm } = treating("heavy", 7);
    expect([gleb.wounds, gm.prompts]).toEqual([["heavy"], []]);
  });

  test.each([
    ["scratch", []],
    ["mortal", ["heavy"]],
  ])("an eased %s wound leaves %j, and its bearer able", (severity, left) => {
    const { gleb, gm } = treating(severity, 15);
    gm.answer("ease");
    expect([gleb.wounds, gleb.sheet.condition]).toEqual([left, "able"]);
  });

  test("a companion's broken weapon is repaired, once the GM confirms", () => {
    const { vera, gleb, gm, dice } = scene({
      vera: { perks: ["handy"] },
      gleb: { weapons: ["pm"] },
    });
    const job = { ownerId: gleb.id, thingId: gleb.sheet.drawn };
    expect(refusalOf(() => vera.does("gear.repair", job))).toBe("nothing-to-repair");
    gleb.isRuled("weapon.update", { weaponId: job.thingId, broken: true });
    dice.next(8);
    vera.does("gear.repair", job);
    expect(gleb.sheet.weapons[0].broken).toBe(true);
    gm.answer("mend");
    expect(gleb.sheet.weapons[0].broken).toBe(false);
  });

  test("in a fight, each takes the action", () => {
    const { vera, dice } = fight({ vera: {}, dog: { npc: true } });
    vera.isRuled("wound.add", { severity: "light" });
    const treat = () =>
      vera.does("wound.treat", { patientId: vera.id, woundId: vera.sheet.wounds[0].id });
    dice.next(2);
    expect([refusalOf(treat), refusalOf(treat)]).toEqual([null, "token-spent"]);
  });
});
