import { describe, expect, test } from "vitest";
import { refusalOf } from "@/rules/testing/refusal-of";
import { totals } from "@/rules/testing/scripted-dice";
import { passRound, skirmish } from "../rounds/testing";
import { scene } from "../testing/scene";
import { YEAR } from "./calendar";
import { jumpDifficulty } from "./heights";
import { fireTable, timeSettings } from "./tables";
import { befalls, skip, timeAt, wait } from "./testing";
import { timeTopic } from "./topic";
import { DAY, HOUR, MINUTE } from "./units";

describe("[fire]", () => {
  test("it burns each round until the GM ends it", () => {
    const { vera, dice } = skirmish({ vera: {} });
    befalls(vera, "hazard.fire", { dice: 5 });
    dice.next(totals(5, [16, 6]));
    passRound(vera);
    passRound(vera);
    befalls(vera, "hazard.end", { hazard: "fire" });
    passRound(vera);
    expect(vera.sheet.wounds).toMatchObject([
      { row: "light", burn: true },
      { row: "scratch", burn: true },
    ]);
  });

  test("skipped over, it leaves the death to the GM", () => {
    const { vera, gm } = scene({ vera: {} }, { seed: 1 });
    befalls(vera, "hazard.fire", { dice: 50 });
    skip(vera, YEAR);
    expect(vera.sheet.life).toBe("alive");
    expect(gm.prompts).toMatchObject([{ kind: "death", view: { cause: "fire" } }]);
  });

  test("a row of the table cannot run backwards", () => {
    const { game } = scene({});
    game.arrange((tx) => tx.change(fireTable, ({ rows }) => void (rows[0].least = 9)));
    expect(refusalOf(() => timeTopic.verify(game.reader))).toBe("fire-backwards");
  });
});

describe("[acid]", () => {
  test("it is spent after its rounds, and ectoplasm doubles it", () => {
    const { vera, dice } = scene({ vera: {} });
    befalls(vera, "hazard.acid", { dice: 3, rounds: 3, ectoplasmic: true });
    dice.next(totals(6, [6, 16, 26]));
    skip(vera, HOUR);
    expect(vera.wounds).toEqual(["scratch", "light", "heavy"]);
    expect(vera.sheet.acid).toBeNull();
  });
});

describe("[suffocation]", () => {
  test("Endurance 3 lasts a minute and a half; then each minute is against 15, or death", () => {
    const { vera, gm, dice } = scene({ vera: { endurance: 3 } });
    const start = timeAt(vera);
    befalls(vera, "hazard.deprive", { need: "air" });
    dice.next(totals(3, [15, 14]));
    wait(vera, HOUR);
    expect(timeAt(vera) - start).toBe(2.5 * MINUTE);
    wait(vera, HOUR);
    expect(timeAt(vera) - start).toBe(3.5 * MINUTE);

    expect(vera.sheet.life).toBe("alive");
    gm.answer("dies");
    expect(vera.sheet.life).toBe("dead");
  });
});

describe("[jump]", () => {
  test.each([
    ["long", 3, 15],
    ["long-running", 3.1, 13],
    ["high", 1.1, 22],
    ["high-running", 1.5, 23],
  ])("%s, %s m, is against %s", (jump, metres, difficulty) => {
    expect(jumpDifficulty(jump, metres)).toBe(difficulty);
  });

  test("it rolls Athletics", () => {
    const { vera, dice } = scene({ vera: { agility: 3, skills: { athletics: 1 } } });
    dice.next(totals(4, 16));
    vera.does("jump.roll", { jump: "long-running", metres: 4 });
    expect(vera.card.roll).toMatchObject({ difficulty: 16, outcome: "success" });
    expect(refusalOf(() => vera.does("jump.roll", { jump: "long", metres: -1 }))).toBe("too-small");
  });
});

describe("[fall]", () => {
  test("one die for each whole 5 m, or whatever the campaign says", () => {
    const { vera, game, dice } = scene({ vera: {} });
    befalls(vera, "hazard.fall", { metres: 4 });
    dice.next([6, 6], totals(7, 16));
    befalls(vera, "hazard.fall", { metres: 14 });
    game.arrange((tx) => tx.change(timeSettings, (s) => void (s.metresPerFallDie = 2)));
    befalls(vera, "hazard.fall", { metres: 14 });
    expect(vera.wounds).toEqual(["scratch", "light"]);
  });
});

describe("[sleep]", () => {
  function vigil() {
    const made = scene({ vera: { endurance: 3 } });
    befalls(made.vera, "hazard.deprive", { need: "sleep" });
    return made;
  }

  test("after 30 hours, each hour is against the hours awake ÷ 3", () => {
    const { vera, dice } = vigil();
    const start = timeAt(vera);
    dice.next(totals(3, [18, 18, 18]));
    const met = [1, 2, 3].map(() => (wait(vera, 5 * DAY), vera.card.roll.difficulty));
    expect(met).toEqual([10, 10, 11]);
    expect(timeAt(vera) - start).toBe(33 * HOUR);
  });

  test("pushing on costs a die each time, until eight hours of sleep", () => {
    const { vera, dice } = vigil();
    dice.next([1, 1, 1], [1, 1], 1);
    for (const answer of ["push-on", "push-on", "sleep"]) {
      wait(vera, 5 * DAY);
      vera.answers(answer);
    }
    skip(vera, 8 * HOUR - 1);
    expect(vera.sheet).toMatchObject({ awareness: "asleep", fatigue: 2 });
    skip(vera, 1);
    expect(vera.sheet).toMatchObject({ awareness: "awake", fatigue: 0, without: { sleep: null } });
  });

  test("woken early, the sleeper is as tired as before, and the count goes on where it stood", () => {
    const { vera, gm, dice } = vigil();
    dice.next(1, 1, 1);
    wait(vera, 5 * DAY);
    vera.answers("push-on");
    vera.does("sleep.start");
    skip(vera, 5 * HOUR + 1);
    gm.send({ type: "sleep.end", characterId: vera.id });
    dice.next(6, 6);
    wait(vera, DAY);
    expect([vera.sheet.fatigue, vera.card.roll.difficulty]).toEqual([1, Math.floor(32 / 3)]);
  });

  test("hours unconscious are not hours awake", () => {
    const { vera, gm, dice } = vigil();
    const start = timeAt(vera);
    const rule = (awareness) =>
      gm.send({ type: "sheet.update", characterId: vera.id, edit: { awareness } });
    skip(vera, 20 * HOUR);
    rule("unconscious");
    skip(vera, 2 * DAY);
    rule("awake");
    dice.next(6, 6, 6);
    wait(vera, 5 * DAY);
    expect([timeAt(vera) - start, vera.card.roll.difficulty]).toEqual([2 * DAY + 31 * HOUR, 10]);
  });

  test.each([
    ["hazard.fire", { dice: 2 }, "stop", [6, 6]],
    ["hazard.acid", { dice: 2 }, "roll", [1, 1, 1, 1]],
    ["hazard.deprive", { need: "air" }, "stop", [6, 6, 6]],
    ["hazard.fall", { metres: 5 }, "stop", [1]],
    ["damage.deal", { dice: 1 }, "stop", [6]],
  ])("%s wakes a sleeper, but not the unconscious", (type, input, checks, faces) => {
    const after = ["asleep", "unconscious"].map((awareness) => {
      const { vera, dice } = scene({ vera: { endurance: 3, sheet: { awareness } } });
      dice.next(faces);
      befalls(vera, type, input);
      skip(vera, HOUR, checks);
      return vera.sheet.awareness;
    });
    expect(after).toEqual(["awake", "unconscious"]);
  });

  test("rolled in bulk, a failure means sleep", () => {
    const { vera, dice } = vigil();
    dice.next(1, 1, 1);
    skip(vera, 32 * HOUR);
    expect([vera.sheet.awareness, vera.asked]).toEqual(["asleep", []]);
  });

  test("the count can start in the past, and starts only once", () => {
    const { vera, dice } = scene({ vera: { endurance: 3 } });
    const mark = () => befalls(vera, "hazard.deprive", { need: "sleep", already: 44 * HOUR });
    mark();
    dice.next(6, 6, 6);
    wait(vera, DAY);
    expect(vera.card.roll.difficulty).toBe(15);
    expect(refusalOf(mark)).toBe("already-without");
  });
});

describe("[hunger-thirst]", () => {
  test("water lasts Endurance days and food three times that; a failure is four scratches", () => {
    const { vera, dice } = scene({ vera: { endurance: 3 } });
    const start = timeAt(vera);
    befalls(vera, "hazard.deprive", { need: "water" });
    befalls(vera, "hazard.deprive", { need: "food" });
    dice.next(totals(3, [14, 15]));
    wait(vera, YEAR);
    expect(timeAt(vera) - start).toBe(4 * DAY);
    expect(vera.wounds).toEqual(["scratch", "scratch", "scratch", "scratch"]);

    befalls(vera, "hazard.end", { hazard: "water" });
    wait(vera, YEAR);
    expect(timeAt(vera) - start).toBe(10 * DAY);
    expect(vera.wounds).toHaveLength(4);
  });

  test("nobody is counted unless the GM marks them", () => {
    const { vera } = scene({ vera: {} });
    wait(vera, YEAR);
    expect([vera.card, vera.wounds]).toEqual([undefined, []]);
  });
});
