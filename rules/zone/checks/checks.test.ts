import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { refusalOf } from "@/rules/testing/refusal-of";
import { split } from "@/rules/testing/split";
import { scene } from "../testing/scene";
import { checkCards } from "./card";
import { KIND_NAMES } from "../characters/check-kinds";
import { prospectOf } from "./odds";
import { rulings } from "./ruling";

const lastId = (seat) => seat.entries(checkCards).at(-1).id;

describe("[check]", () => {
  test.each([
    [8, "success"],
    [7, "failure"],
  ])("Agility 14 and a face of %i against 10 is a %s", (face, outcome) => {
    const { vera, dice } = scene({ vera: { agility: 14 } });
    dice.next(face);
    vera.rolls("agility");
    expect(vera.check).toMatchObject({ roll: { total: face + 2 }, target: 10, outcome });
  });

  test("a requested check waits for its player, and an NPC rolls at once", () => {
    const { vera, dog, gm, dice } = scene({ vera: {}, dog: { npc: true, wisdom: 16 } });
    dice.next(19, 12);
    gm.send({
      type: "check.request",
      characterIds: [vera.id, dog.id],
      test: "stress",
      target: 13,
      modifier: 1,
    });
    expect(vera.check.roll).toEqual({ total: 23, die: null });

    vera.answers("roll");
    expect(vera.check).toMatchObject({ roll: { total: 13 }, outcome: "success" });
  });

  test("a standing order rolls without waiting", () => {
    const { vera, gm, dice } = scene({ vera: {} });
    vera.does("order.set", { order: "rolls", value: "roll" });
    dice.next(4);
    gm.send({ type: "check.request", characterIds: [vera.id], test: "pain" });
    expect([vera.asked, vera.check.outcome]).toEqual([[], "failure"]);
  });

  test("a secret target never reaches the player", () => {
    const { vera, gm, dice } = scene({ vera: {} });
    gm.send({
      type: "check.request",
      characterIds: [vera.id],
      test: "mind",
      target: 87,
      secretTarget: true,
    });
    dice.next(10);
    vera.answers("roll");
    expect(vera.check).toMatchObject({ target: null, outcome: "failure" });
    expect(vera.seat.traffic).not.toContain('"target":87');
  });

  test("a secret roll sends the player nothing", () => {
    const { vera, gm, dice } = scene({ vera: {} });
    const before = vera.seat.traffic;
    dice.next(3);
    gm.send({ type: "check.request", characterIds: [vera.id], test: "stun", secretRoll: true });
    expect(gm.latest(checkCards).outcome).toBe("failure");
    expect(vera.seat.traffic).toBe(before);
  });

  test("the previewed chance is the share of faces that succeed", () => {
    const terms = fc.record({
      test: fc.constantFrom(...Object.keys(KIND_NAMES)),
      target: fc.integer({ min: 0, max: 30 }),
      modifier: fc.integer({ min: -8, max: 8 }),
    });
    const property = fc.property(
      terms,
      fc.integer({ min: 0, max: 25 }),
      ({ test, ...rest }, score) => {
        const { vera, dice } = scene({
          vera: { agility: score, intellect: score, perks: ["seasoned", "marksman", "handy"] },
        });
        const { chance } = prospectOf(vera.seat.view, vera.sheet, { test, ...rest });
        for (let face = 1; face <= 20; face++) {
          dice.next(face);
          vera.rolls(test, rest);
        }
        const successes = vera.seat
          .entries(checkCards)
          .filter(({ view }) => view.outcome === "success");
        expect(successes.length / 20).toBe(chance);
      },
    );
    fc.assert(property, { seed: 20, numRuns: 15 });
  });
});

describe("[perks]", () => {
  test("Charming adds 1 to persuasion, and to nothing else", () => {
    const { vera, dice } = scene({ vera: { perks: ["charming"] } });
    dice.next(9, 9);
    vera.rolls("persuasion");
    vera.rolls("charisma");
    expect(vera.seat.entries(checkCards).map(({ view }) => view.roll.total)).toEqual([10, 9]);
  });

  test("bonuses add, and the lowest threshold wins", () => {
    const { vera, gm, dice } = scene({ vera: { perks: ["seasoned"] } });
    for (const [id, bonus, threshold] of [
      ["old-hand", 1, 15],
      ["bookish", 2, 19],
    ]) {
      const values = { check: "identify", bonus, threshold };
      gm.send({
        type: "rows.update",
        table: "perks",
        add: [{ id, name: { en: id, ru: id }, values }],
      });
      vera.isRuled("perk.set", { perk: id, known: true });
    }
    dice.next(12);
    vera.rolls("identify");
    expect(vera.check).toMatchObject({ roll: { total: 15 }, target: 15, outcome: "success" });
  });
});

describe("[critical]", () => {
  test.each([
    [1, "failure"],
    [2, null],
    [18, null],
    [19, "success"],
    [20, "success"],
  ])("a face of %i is flagged %s", (face, critical) => {
    const { vera, dice } = scene({ vera: { strength: 14 } });
    dice.next(face);
    vera.rolls("strength");
    expect(vera.check.roll.die.critical).toBe(critical);
  });

  test("nothing follows by itself: a 20 can fail", () => {
    const { vera, gm, dice } = scene({ vera: {} });
    dice.next(20);
    vera.rolls("strength", { target: 25 });
    expect([vera.check.outcome, gm.prompts]).toEqual(["failure", []]);
  });

  test("a campaign can read it from the total", () => {
    const { vera, dice, houseRule } = scene({ vera: { strength: 14, agility: 6 } });
    houseRule("checks", { criticalsFrom: "total" });
    dice.next(17, 2);
    vera.rolls("strength");
    vera.rolls("agility");
    expect(vera.seat.entries(checkCards).map(({ view }) => view.roll.die.critical)).toEqual([
      "success",
      "failure",
    ]);
  });

  test("the GM's word on it goes to whoever saw the roll", () => {
    const { vera, gleb, gm, dice } = scene({ vera: {}, gleb: {} });
    dice.next(1);
    vera.rolls("theft", { private: true });
    gm.send({ type: "ruling.add", entryId: lastId(gm), text: "Caught by the sleeve." });
    expect(vera.seat.latest(rulings)).toMatchObject({
      about: "vera",
      text: "Caught by the sleeve.",
    });
    expect(gleb.seat.replica.entries).toEqual([]);
  });
});

describe("[luck-roll]", () => {
  test.each([
    ["luck-d20", 20],
    ["luck-d100", 97],
  ])("%s has no modifier, critical or outcome", (test, face) => {
    const { vera, gm, dice } = scene({ vera: { wisdom: 20 } });
    gm.send({ type: "check.request", characterIds: [vera.id], test, modifier: 5 });
    dice.next(face);
    vera.answers("roll");
    expect(vera.check).toMatchObject({
      roll: { total: face, die: { parts: [], critical: null } },
      outcome: "none",
    });
  });
});

describe("[free-order]", () => {
  test("outside a fight anyone acts at any time, and the log keeps the order of arrival", () => {
    const { vera, gleb, gm, dice } = scene({ vera: {}, gleb: {} });
    dice.next(5, 6, 7);
    for (const who of [gleb, gleb, vera]) who.rolls("acrobatics");
    expect(gm.entries(checkCards).map(({ view }) => view.actor.name)).toEqual([
      "gleb",
      "gleb",
      "vera",
    ]);
  });
});

describe("[gm-ruling] on a check", () => {
  test("the outcome changes, the face does not, and what had followed is taken back", () => {
    const { vera, gm, dice, game } = scene({ vera: {} });
    dice.next(3);
    vera.rolls("stun");
    expect(vera.sheet.prone).toBe(true);

    gm.send({ type: "check.overrule", entryId: lastId(gm), success: true });
    expect(vera.check).toMatchObject({
      roll: { die: { face: 3 } },
      outcome: "success",
      ruled: true,
    });
    expect(vera.sheet.prone).toBe(false);

    game.undo();
    expect(vera.sheet.prone).toBe(true);
  });

  test("is read only by those who saw the roll, and is too late once its scene is closed", () => {
    const { vera, oleg, gm, game, dice } = scene({ vera: {}, oleg: {} });
    const sceneId = split(game, "Cellar", [vera]);
    dice.next(3);
    vera.rolls("wisdom");
    const rule = (success) =>
      gm.send({
        type: "check.overrule",
        entryId: vera.seat.entries(checkCards).at(-1).id,
        success,
      });
    gm.send({ type: "scene.move", sceneId, characterIds: [oleg.id] });
    rule(true);
    expect([vera, oleg].map(({ seat }) => seat.entries(checkCards).length)).toEqual([2, 0]);
    gm.send({ type: "scene.end", sceneId });
    expect(refusalOf(() => rule(false))).toBe("too-late-to-rule");
  });

  test("only the GM rules, and not twice the same way", () => {
    const { vera, gm, dice } = scene({ vera: {} });
    dice.next(15);
    vera.rolls("wisdom");
    const command = { type: "check.overrule", entryId: lastId(gm), success: true };
    expect([vera.seat, gm].map((seat) => refusalOf(() => seat.send(command)))).toEqual([
      "gm-only",
      "already-so",
    ]);
  });
});
