import { describe, expect, test } from "vitest";
import { chanceToReach } from "@/rules/dice/pool-odds";
import { refusalOf } from "@/rules/testing/refusal-of";
import { totals } from "@/rules/testing/scripted-dice";
import { momentOf } from "../rounds/action-plan";
import { passTurn, whoseTurn } from "../rounds/testing";
import type { Player } from "../testing/scene";
import { attemptAt, manoeuvresIn } from "./options";
import { chaseSettings } from "../vehicles/tables";
import { holds, laneOf, rideOf, tries, twoCars } from "./testing";

function preview(player: Player, manoeuvreId: string) {
  const { view } = player.seat;
  const wheel = {
    view,
    chase: laneOf(player),
    car: rideOf(player),
    sheet: player.sheet,
    extra: [],
  };
  const [attempt] = manoeuvresIn(view)
    .filter(({ id }) => id === manoeuvreId)
    .map((row) => attemptAt(wheel, row));
  return attempt;
}

describe("[manoeuvre]", () => {
  test("Agility 3, Driving 3, a small car on a wet road at 100 km/h speeds up with 4 dice against 40", () => {
    const { gleb, dice, gm } = twoCars({
      gleb: { speed: 100 },
      road: ["wet"],
      glebFirst: true,
      askControl: true,
    });
    const previewed = preview(gleb, "speed-up");
    expect(previewed).toMatchObject({ dice: 4, difficulty: 40, chance: 0 });
    dice.next(6, 6, 6, 6);
    tries(gleb, "speed-up");
    expect(gleb.card?.roll).toMatchObject({
      difficulty: 40,
      outcome: "failure",
      hand: { dice: { parts: previewed?.parts } },
    });
    expect(gm.prompts.map(({ kind }) => kind)).toEqual(["chase-control"]);
  });

  test.each([
    [20, 6, 10],
    [70, 6, 10],
    [99, 6, 39],
    [100, 5, 40],
    [140, 3, 80],
  ])(
    "at %i km/h it is %i dice against %i: speed is never a bonus, and rounds down",
    (speed, dice, difficulty) => {
      const { gleb } = twoCars({ gleb: { speed } });
      expect(preview(gleb, "speed-up")).toMatchObject({
        dice,
        difficulty,
        chance: chanceToReach(dice, difficulty),
      });
    },
  );

  test("the km/h for each point of difficulty are a setting", () => {
    const { gleb, game } = twoCars({ gleb: { speed: 99 } });
    game.arrange((tx) => tx.set(chaseSettings, { kmhPerPoint: 10 }));
    expect(preview(gleb, "speed-up")?.difficulty).toBe(12);
  });

  test("a driver who declares two actions takes a die off, and keeps the turn", () => {
    const { gleb, dice } = twoCars({ glebFirst: true });
    dice.next(totals(5, 15));
    gleb.does("chase.manoeuvre", { manoeuvreId: "speed-up", actions: 2 });
    expect([rideOf(gleb).speed, whoseTurn(gleb)]).toEqual([80, "gleb"]);
    expect(refusalOf(() => tries(gleb, "speed-up"))).toBe("already-drove");
  });

  test("the round waits for luck, and a luck die can save the manoeuvre", () => {
    const { gleb, dice } = twoCars({ glebFirst: true, luck: 1 });
    dice.next(totals(6, 8), 4);
    tries(gleb, "speed-up");
    expect([rideOf(gleb).speed, whoseTurn(gleb)]).toEqual([60, "gleb"]);
    gleb.answers("luck");
    expect([rideOf(gleb).speed, whoseTurn(gleb)]).toEqual([80, "courier"]);
  });

  test("only the acting driver moves, and a move that comes late does nothing", () => {
    const { gleb, courier } = twoCars();
    expect(refusalOf(() => holds(gleb))).toBe("out-of-turn");
    const stolen = { type: "chase.cruise", characterId: courier.id };
    expect(refusalOf(() => gleb.seat.send(stolen))).toBe("not-your-character");
    const moment = momentOf(courier.seat.view, courier.id);
    holds(courier, gleb);
    expect(refusalOf(() => courier.does("chase.cruise", { moment }))).toBe("turn-moved-on");
  });
});

describe("[chase-speed]", () => {
  test("holding and slowing need no roll, and a skipped turn holds", () => {
    const { courier, gleb } = twoCars();
    courier.does("chase.cruise", { slow: true });
    passTurn(gleb);
    expect([rideOf(courier).speed, rideOf(gleb).speed, rideOf(gleb).gap]).toEqual([40, 60, 30]);
  });

  test("a speed-up stops at the maximum, and is refused there", () => {
    const { courier, gleb, dice } = twoCars({
      courier: { vehicle: "horse", speed: 40 },
      gleb: { speed: 50 },
    });
    dice.next(totals(7, 20));
    tries(courier, "speed-up");
    gleb.answers({ move: "drop-back" });
    expect(rideOf(courier).speed).toBe(50);
    expect(refusalOf(() => tries(courier, "speed-up"))).toBe("at-top-speed");
  });
});

describe("[chase-answer]", () => {
  function after(manoeuvre: string, options: Parameters<typeof twoCars>[0] = {}) {
    const made = twoCars(options);
    if (options.glebFirst) holds(made.gleb);
    made.dice.next(totals(6, 36));
    tries(made.courier, manoeuvre);
    return made;
  }

  test("repeating a speed-up keeps the gap, and uses the pursuer's turn", () => {
    const { gleb, dice } = after("speed-up");
    dice.next(totals(6, 10));
    gleb.answers({ move: "repeat" });
    expect(rideOf(gleb)).toMatchObject({ speed: 80, gaps: [50, 50] });
    expect(whoseTurn(gleb)).toBe("courier");
  });

  test("it is free once the pursuer's turn is past, and the gap waits for it", () => {
    const { gleb, dice } = after("speed-up", { glebFirst: true });
    expect(rideOf(gleb).gaps).toEqual([50]);
    dice.next(totals(6, 10));
    gleb.answers({ move: "repeat" });
    expect(rideOf(gleb)).toMatchObject({ speed: 80, gaps: [50, 50] });
  });

  test.each([
    ["speed-up", 100],
    ["overtake", 80],
  ])("pressing after %s counts as repeating it and adds 20 km/h", (manoeuvre, speed) => {
    const { gleb, dice } = after(manoeuvre);
    dice.next(totals(6, 20));
    gleb.answers({ move: "press", manoeuvreId: "oncoming" });
    expect(rideOf(gleb)).toMatchObject({ speed, gap: 30 });
  });

  test("pressing takes a higher base difficulty", () => {
    const { gleb } = after("speed-up");
    expect(refusalOf(() => gleb.answers({ move: "press", manoeuvreId: "overtake" }))).toBe(
      "not-bolder",
    );
    expect(gleb.asked).toEqual(["chase-answer"]);
  });

  test.each([
    ["speed-up", 70, 70],
    ["overtake", 70, 50],
    ["turn", 70, 40],
    ["turn", 10, 0],
  ])("dropping back from %s at %i km/h leaves %i", (manoeuvre, speed, left) => {
    const { gleb } = after(manoeuvre, { gleb: { speed } });
    gleb.answers({ move: "drop-back" });
    expect(rideOf(gleb).speed).toBe(left);
  });

  test("failing slows as dropping back does, and calls for a control check", () => {
    const { gleb, dice } = after("turn");
    dice.next(totals(6, [29, 10]));
    gleb.answers({ move: "repeat" });
    expect(gleb.card?.roll).toMatchObject({ difficulty: 10, outcome: "success" });
    expect(rideOf(gleb)).toMatchObject({ speed: 40, gap: 70, crashed: false });
  });

  test("a standing order follows at even odds or better, and drops back otherwise", () => {
    const { courier, gleb, dice } = twoCars({ courier: { speed: 40 } });
    gleb.does("order.set", { order: "pursuit", value: "follow" });
    dice.next(totals(6, [36, 10]));
    tries(courier, "overtake");
    expect(rideOf(gleb).speed).toBe(60);
    dice.next(totals(6, 36));
    tries(courier, "handbrake");
    expect(rideOf(gleb).speed).toBe(40);
  });

  test("a pursuer's own manoeuvre asks nothing of the quarry", () => {
    const { gleb, dice, gm } = twoCars({ glebFirst: true });
    dice.next(totals(6, 20));
    tries(gleb, "speed-up");
    expect([rideOf(gleb).speed, gm.prompts, whoseTurn(gleb)]).toEqual([80, [], "courier"]);
  });

  test("a cancelled answer leaves the pursuer its own turn", () => {
    const { gleb, gm } = after("speed-up");
    gm.send({ type: "prompt.cancel", promptId: gm.prompts[0]?.id });
    expect(whoseTurn(gleb)).toBe("gleb");
  });
});
