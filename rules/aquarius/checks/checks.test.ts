import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { chanceToReach } from "@/rules/dice/pool-odds";
import { refusalOf } from "@/rules/testing/refusal-of";
import { split } from "@/rules/testing/split";
import { totals } from "@/rules/testing/scripted-dice";
import { figureIn } from "../characters/figures";
import { scene } from "../testing/scene";
import { cards } from "./card";
import { chanceOf, modifier, poolFor, poolSize } from "./pool";
import { checkSettings } from "./tables";

const OBSERVE = { skill: "observation" };
const WATCHFUL = { reasoning: 3, skills: { observation: 2 } };

describe("[check] attribute + skill dice against a difficulty", () => {
  test.each([
    [14, "failure"],
    [15, "success"],
    [16, "success"],
  ])("five dice totalling %i against 15 are a %s", (total, outcome) => {
    const { vera, dice } = scene({ vera: WATCHFUL });
    dice.next(totals(5, total));
    vera.does("check.roll", { test: OBSERVE, difficulty: 15 });
    expect(vera.card.roll).toMatchObject({ outcome, hand: { total } });
    expect(dice.queued).toEqual([]);
  });

  test("a house rule makes a tie fail, in the roll and in its odds", () => {
    const { vera, dice, game } = scene({ vera: WATCHFUL });
    game.arrange((tx) => tx.set(checkSettings, { meetingSucceeds: false, fewestDice: 1 }));
    dice.next(totals(5, 15));
    vera.does("check.roll", { test: OBSERVE, difficulty: 15 });
    expect(vera.card.roll.outcome).toBe("failure");
    const { view } = vera.seat;
    expect(chanceOf(view, poolFor(view, vera.sheet, OBSERVE), 15)).toBe(chanceToReach(5, 16));
  });

  test("the odds are exact", () => {
    const { view } = scene({}).gm;
    const pool = (dice) => modifier("circumstances", dice, "check");
    expect(chanceOf(view, pool(3), 10)).toBeCloseTo(5 / 8, 12);
    expect(chanceOf(view, pool(4), 15)).toBeCloseTo(575 / 1296, 12);
    expect(chanceOf(view, pool(8), 30)).toBeCloseTo(638543 / 1679616, 12);
  });

  test("only the GM swaps a skill's attribute", () => {
    const { vera, gm, dice } = scene({ vera: { ...WATCHFUL, education: 1 } });
    const swapped = { ...OBSERVE, attribute: "education" };
    expect(refusalOf(() => vera.does("check.roll", { test: swapped }))).toBe("attribute-swap");
    gm.send({ type: "check.request", characterIds: [vera.id], test: swapped, difficulty: 10 });
    dice.next(6, 6, 6);
    vera.answers("roll");
    expect(vera.card.roll.hand.total).toBe(18);
  });

  test("each player who is asked rolls for themselves, and an NPC rolls at once", () => {
    const cast = { vera: {}, gleb: {}, guard: { npc: true } };
    const { vera, gleb, guard, gm } = scene(cast, { seed: 1 });
    const characterIds = [vera.id, gleb.id, guard.id];
    gm.send({ type: "check.request", characterIds, test: OBSERVE, difficulty: 5 });
    expect([vera.asked, gleb.asked, guard.asked]).toEqual([["check"], ["check"], []]);
    vera.answers("roll");
    expect(gleb.asked).toEqual(["check"]);
    expect(gm.entries(cards).map(({ view }) => view.actor.name)).toEqual(["guard", "vera"]);
  });

  test("players get only the total of an NPC's roll", () => {
    const { vera, guard, dice } = scene({ vera: {}, guard: { npc: true, ...WATCHFUL } });
    dice.next(totals(5, 17));
    guard.does("check.roll", { test: OBSERVE, difficulty: 10 });
    expect(vera.card.roll.hand).toMatchObject({ total: 17, dice: null });
    expect(guard.card.roll.hand.dice.faces).toHaveLength(5);
  });

  test("a secret difficulty never reaches the player, not even with the offer of luck", () => {
    const { vera, gm } = scene({ vera: { luck: 1 } }, { seed: 1 });
    const secret = { difficulty: 987, secretDifficulty: true };
    gm.send({ type: "check.request", characterIds: [vera.id], test: OBSERVE, ...secret });
    vera.answers("roll");
    expect(vera.asked).toEqual(["luck"]);
    vera.answers("luck");
    expect(vera.card.roll.outcome).toBe("failure");
    expect(vera.seat.traffic).not.toMatch(/\b98[78]\b/);
    expect(gm.latest(cards).roll.difficulty).toBe(987);
  });

  test("a roll made in secret sends its player nothing at all", () => {
    const { vera, gm, dice } = scene({ vera: { luck: 3 } });
    const before = vera.seat.received.length;
    dice.next(1, 1);
    const secret = { difficulty: 5, secretRoll: true };
    gm.send({ type: "check.request", characterIds: [vera.id], test: OBSERVE, ...secret });
    expect(gm.latest(cards).roll.outcome).toBe("failure");
    expect(vera.seat.received).toHaveLength(before);
  });

  test("nobody rolls another's character, and a hidden one cannot be told from none", () => {
    const { vera, gleb, thing } = scene({ vera: {}, gleb: {}, thing: { npc: true, hidden: true } });
    const roll = (characterId) => () => vera.does("check.roll", { characterId, test: OBSERVE });
    expect(refusalOf(roll(gleb.id))).toBe("not-your-character");
    expect(refusalOf(roll(thing.id))).toBe("no-such-character");
    expect(refusalOf(roll("nobody"))).toBe("no-such-character");
  });
});

describe("[pool-size]", () => {
  test("the floor applies once, after every modifier", () => {
    const { vera, dice } = scene({ vera: { reasoning: 1, wounds: ["heavy"] } });
    dice.next(4, 4);
    vera.does("check.roll", { test: OBSERVE, modifier: 3 });
    expect(vera.card.roll.hand.dice.faces).toEqual([4, 4]);
    dice.next(6);
    vera.does("check.roll", { test: OBSERVE, modifier: -5 });
    expect(vera.card.roll.hand.dice.faces).toEqual([6]);
  });

  test("the pool that a player previews is the one rolled", () => {
    const level = fc.integer({ min: 0, max: 5 });
    const wounds = fc.subarray(["scratch", "light", "heavy"]);
    const property = fc.property(
      level,
      level,
      wounds,
      fc.integer({ min: -8, max: 8 }),
      (reasoning, observation, hurt, dice) => {
        const { vera } = scene(
          { vera: { reasoning, skills: { observation }, wounds: hurt } },
          { seed: 3 },
        );
        const { view } = vera.seat;
        const parts = [
          ...poolFor(view, figureIn(view, vera.id).sheet, OBSERVE),
          ...modifier("circumstances", dice, "pool-size"),
        ];
        vera.does("check.roll", { test: OBSERVE, modifier: dice });
        expect(vera.card.roll.hand.dice.parts).toEqual(parts);
        expect(vera.card.roll.hand.dice.faces).toHaveLength(poolSize(view, parts));
      },
    );
    fc.assert(property, { seed: 1, numRuns: 40 });
  });
});

describe("[opposed]", () => {
  test.each([
    [7, "success"],
    [8, "failure"],
  ])("7 against %i is a %s", (opposing, outcome) => {
    const { vera, guard, dice } = scene({ vera: {}, guard: { npc: true } });
    dice.next(totals(2, [7, opposing]));
    vera.does("check.roll", {
      test: { skill: "stealth" },
      opponent: { characterId: guard.id, test: OBSERVE },
    });
    expect(vera.card.roll).toMatchObject({ outcome, opponent: { total: opposing, dice: null } });
  });

  test("a hidden opponent stays nameless", () => {
    const { vera, thing, gm } = scene(
      { vera: {}, thing: { npc: true, hidden: true } },
      { seed: 1 },
    );
    const opponent = { characterId: thing.id, test: { skill: "stealth" } };
    gm.send({ type: "check.request", characterIds: [vera.id], test: OBSERVE, opponent });
    vera.answers("roll");
    expect(vera.card.roll.opponent.actor).toBeNull();
    expect(vera.seat.traffic).not.toContain(thing.id);
    expect(vera.seat.traffic).not.toContain('"thing"');
  });
});

describe("[untrained]", () => {
  test("without the skill, the attribute rolls alone", () => {
    const { vera } = scene({ vera: { agility: 4 } }, { seed: 1 });
    vera.does("check.roll", { test: { skill: "athletics" } });
    expect(vera.card.roll.hand.dice.faces).toHaveLength(4);
  });

  test("a special skill at 0, or another branch of one, cannot be rolled", () => {
    const { vera } = scene({ vera: { skills: { "language:French": 2 } } }, { seed: 1 });
    const roll = (test) => refusalOf(() => vera.does("check.roll", { test }));
    expect(roll({ skill: "medicine" })).toBe("untrained");
    expect(roll({ skill: "language", field: "Latin" })).toBe("untrained");
    expect(roll({ skill: "language", field: "french" })).toBeNull();
  });
});

describe("[gm-ruling] a roll", () => {
  test("keeps its faces, and the log shows the ruling; undo brings the old card back", () => {
    const { vera, gm, game, dice } = scene({ vera: {} });
    dice.next(1, 2);
    vera.does("check.roll", { test: OBSERVE, difficulty: 10 });
    gm.send({ type: "check.overrule", entryId: gm.entries(cards)[0].id, success: true });
    const story = () =>
      vera.seat
        .entries(cards)
        .map(({ struck, view: { roll } }) => [struck, roll.outcome, roll.ruled]);
    expect(story()).toEqual([
      [true, "failure", false],
      [false, "success", true],
    ]);
    expect(vera.card.roll.hand.dice.faces).toEqual([1, 2]);
    game.undo();
    expect(story()).toEqual([
      [false, "failure", false],
      [true, "success", true],
    ]);
  });

  test("is read only by those who saw the roll, and is too late once its scene is closed", () => {
    const { vera, oleg, gm, game, dice } = scene({ vera: {}, oleg: {} });
    const sceneId = split(game, "Cellar", [vera]);
    dice.next(1, 2);
    vera.does("check.roll", { test: OBSERVE, difficulty: 10 });
    const rule = (success) =>
      gm.send({ type: "check.overrule", entryId: vera.seat.entries(cards).at(-1).id, success });
    gm.send({ type: "scene.move", sceneId, characterIds: [oleg.id] });
    rule(true);
    expect([vera, oleg].map(({ seat }) => seat.entries(cards).length)).toEqual([2, 0]);
    gm.send({ type: "scene.end", sceneId });
    expect(refusalOf(() => rule(false))).toBe("too-late-to-rule");
  });

  test("closes an open offer of luck", () => {
    const { vera, gm, dice } = scene({ vera: { luck: 1 } });
    dice.next(1, 2);
    vera.does("check.roll", { test: OBSERVE, difficulty: 5 });
    gm.send({ type: "check.overrule", entryId: gm.entries(cards)[0].id, success: true });
    expect([vera.asked, vera.sheet.luck, vera.card.roll.outcome]).toEqual([[], 1, "success"]);
  });
});
