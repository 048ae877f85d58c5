import { describe, expect, test } from "vitest";
import { refusalOf } from "@/rules/testing/refusal-of";
import { totals } from "@/rules/testing/scripted-dice";
import { skirmish, whoseTurn } from "../rounds/testing";
import { scene } from "../testing/scene";
import { skip } from "../time/testing";
import { DAY, HOUR } from "../time/units";

const diceOf = ({ card }) => card.roll.hand.dice.faces.length;

describe("[prayer]", () => {
  const NIL = { confidence: 3, wounds: ["light"], sheet: { traits: ["believer", "blessed"] } };
  const wish = "Let him look away";

  test("the blessed double their Confidence before the modifiers", () => {
    const { nil, gm, dice } = scene({ nil: NIL });
    nil.does("prayer.offer", { wish });
    dice.next(totals(3 * 2 - 1 + 2, 25));
    gm.answer({ difficulty: 25, modifier: 2 });
    expect(nil.card).toMatchObject({ question: wish, roll: { outcome: "success" } });
    expect(diceOf(nil)).toBe(7);
  });

  test("only the GM answers, never under 20, and may refuse", () => {
    const { nil, gm } = scene({ nil: NIL });
    nil.does("prayer.offer", { wish });
    expect(nil.asked).toEqual([]);
    expect(refusalOf(() => gm.answer({ difficulty: 19 }))).toBe("prayer-too-easy");
    expect(nil.card).toBeUndefined();
    gm.answer("refuse");
    expect(nil.card).toMatchObject({ roll: null, lines: [{ code: "prayer-refused" }] });
  });

  test("it needs faith and a wish", () => {
    const { nil, gleb } = scene({ nil: NIL, gleb: {} });
    expect(refusalOf(() => gleb.does("prayer.offer", { wish }))).toBe("not-a-believer");
    expect(refusalOf(() => nil.does("prayer.offer", { wish: " " }))).toBe("empty");
  });

  test("it is the round's only action", () => {
    const late = skirmish({ nil: NIL, gleb: {} }, { seed: 1 });
    late.nil.does("jump.roll", { jump: "long", metres: 1, actions: 2 });
    expect(refusalOf(() => late.nil.does("prayer.offer", { wish }))).toBe("needs-whole-round");

    const { nil, gm } = skirmish({ nil: NIL, gleb: {} }, { seed: 1 });
    nil.does("prayer.offer", { wish, actions: 3 });
    gm.answer({ difficulty: 20 });
    expect(whoseTurn(nil)).toBe("gleb");
  });
});

/** Four dice, and three points. */
const ASYA = { confidence: 3, skills: { "psychic:Telekinesis": 1 } };

function attempt({ asya, gm }, { points = 0, targetId = null, difficulty = 15 } = {}) {
  asya.does("psychic.use", { field: "Telekinesis", intent: "Lift the key", targetId });
  gm.answer({ difficulty, resisted: targetId !== null });
  asya.answers({ points });
}

describe("[psychic]", () => {
  test("each point buys a die, and the attribute does not shrink", () => {
    const table = scene({ asya: ASYA });
    table.dice.next(totals(6, 15), totals(4, 15));
    attempt(table, { points: 2 });
    attempt(table);
    expect(diceOf(table.asya)).toBe(4);
    expect(table.asya.sheet).toMatchObject({ confidence: 1, attributes: { confidence: 3 } });
  });

  test("a failure costs a point, and no more can be spent than are left", () => {
    const table = scene({ asya: ASYA });
    table.dice.next(totals(4, 14));
    attempt(table);
    expect(table.asya.sheet.confidence).toBe(2);
    expect(refusalOf(() => attempt(table, { points: 3 }))).toBe("not-enough-confidence");
  });

  test("a branch that was not bought cannot be used", () => {
    const { asya } = scene({ asya: ASYA });
    expect(refusalOf(() => asya.does("psychic.use", { field: "Fire", intent: "Burn" }))).toBe(
      "untrained",
    );
  });
});

describe("[psychic-exhaustion]", () => {
  test("at no points the psychic is unconscious until one returns, a day later", () => {
    const table = scene({ asya: ASYA });
    const { asya, dice } = table;
    dice.next(totals(7, 30));
    attempt(table, { points: 3 });
    skip(asya, DAY - 1);
    expect(asya.sheet).toMatchObject({ confidence: 0, awareness: "unconscious" });
    skip(asya, 1);
    expect(asya.sheet).toMatchObject({ confidence: 1, awareness: "awake" });
    skip(asya, 5 * DAY);
    expect(asya.sheet.confidence).toBe(3);
  });

  test("any use of the power starts the day again", () => {
    const table = scene({ asya: ASYA });
    const { asya, dice } = table;
    dice.next(totals(4, [4, 20]));
    attempt(table);
    skip(asya, 23 * HOUR);
    attempt(table);
    skip(asya, 23 * HOUR);
    expect(asya.sheet.confidence).toBe(2);
    skip(asya, HOUR);
    expect(asya.sheet.confidence).toBe(3);
  });
});

describe("[psychic-resistance]", () => {
  test.each([
    [{}, 2],
    [{ "psychic:Fire": 3 }, 2],
    [{ "psychic:telekinesis": 3 }, 5],
  ])("a target with %j resists with %i dice", (skills, count) => {
    const table = scene({ asya: ASYA, gleb: { skills } });
    table.dice.next(totals(4, 11), totals(count, 12));
    attempt(table, { targetId: table.gleb.id, difficulty: 5 });
    expect(table.gleb.card.roll).toMatchObject({ outcome: "failure", opponent: { total: 12 } });
  });
});

describe("[psychic-uncontrolled]", () => {
  const WILD = { ...ASYA, sheet: { traits: ["uncontrolled"] } };

  test("every use has two more dice", () => {
    const table = scene({ asya: WILD }, { seed: 1 });
    attempt(table);
    expect(diceOf(table.asya)).toBe(6);
  });

  test("under stress, a failed Confidence roll fires the power at someone nearby", () => {
    const { asya, gleb, lurker, gm, dice } = scene({
      asya: WILD,
      gleb: {},
      lurker: { npc: true, hidden: true },
    });
    const stress = ({ id }) =>
      gm.send({
        type: "psychic.stress",
        characterId: id,
        difficulty: 10,
        nearbyIds: [lurker.id, gleb.id],
      });
    dice.next(totals(3, 10), totals(3, 9), 2, totals(3, 9), 1);
    const lines = [1, 2, 3].map(() => (stress(asya), asya.card.lines));
    expect(lines).toEqual([
      [],
      [{ code: "power-strikes", params: { name: "gleb" } }],
      [{ code: "power-loose", params: {} }],
    ]);
    expect(asya.seat.traffic).not.toContain("lurker");
    expect(refusalOf(() => stress(gleb))).toBe("power-under-control");
  });
});

describe("[burns]", () => {
  test("a burn doubles the difficulty of magical or psychic healing", () => {
    const wounds = [false, true].map((burn) => ({ id: `burn-${burn}`, row: "heavy", burn }));
    const { asya, vera, gm, dice } = scene({ asya: ASYA, vera: { sheet: { wounds } } });
    dice.next(totals(4, [19, 19]));
    for (const { id: woundId } of wounds) {
      gm.send({
        type: "wound.mend",
        characterId: asya.id,
        patientId: vera.id,
        woundId,
        skill: "psychic",
        difficulty: 10,
      });
    }
    expect(asya.card.roll.difficulty).toBe(20);
    expect([vera.wounds, asya.sheet.confidence]).toEqual([["light", "heavy"], 2]);
  });
});

test.each([
  ["prayer.offer", { wish: "Let him look away" }, "prayer-dropped"],
  ["psychic.use", { field: "telepathy", intent: "Let him look away" }, "power-dropped"],
])("%s that the GM drops keeps its words, and says so", (type, input, code) => {
  const { vera, gm } = scene({
    vera: { skills: { "psychic:telepathy": 1 }, sheet: { traits: ["believer"] } },
  });
  vera.does(type, input);
  gm.send({ type: "prompt.cancel", promptId: gm.prompts[0].id });
  expect(vera.card).toMatchObject({ question: "Let him look away", lines: [{ code }] });
});
