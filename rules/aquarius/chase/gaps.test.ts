import { describe, expect, test } from "vitest";
import { isBlocked } from "@/rules/core/prompts/waiting";
import { refusalOf } from "@/rules/testing/refusal-of";
import { totals } from "@/rules/testing/scripted-dice";
import { bearingOf } from "../positions/bearing";
import { fightIn } from "../rounds/order";
import { whoseTurn } from "../rounds/testing";
import { chaseIn } from "../vehicles/lane";
import { holds, laneOf, rideOf, tries, twoCars } from "./testing";

describe("[chase-gap]", () => {
  test("50 m, with the quarry at 90 km/h and the pursuer at 70, is 70 m once both have driven", () => {
    const { courier, gleb } = twoCars({ courier: { speed: 90 }, gleb: { speed: 70 } });
    holds(courier);
    expect(rideOf(gleb).gap).toBe(50);
    holds(gleb);
    expect(chaseIn(gleb.seat.view)?.pursuers[0]).toMatchObject({ gap: 70, gaps: [50, 70] });
  });

  test("one undo takes back a manoeuvre, its answer and the gap", () => {
    const { courier, gleb, dice, game } = twoCars();
    const before = game.undoable();
    dice.next(totals(6, 20));
    tries(courier, "speed-up");
    gleb.answers({ move: "drop-back" });
    expect(rideOf(gleb).gap).toBe(70);
    game.undo();
    expect(game.undoable()).toEqual(before);
  });
});

describe("[chase-end]", () => {
  function drawnLevel() {
    const made = twoCars({ gleb: { speed: 70, gap: 5 } });
    holds(made.courier, made.gleb);
    return made;
  }

  test("the quarry escapes on reaching the critical distance", () => {
    const { courier, gleb, gm } = twoCars({ courier: { speed: 135 } });
    holds(courier, gleb);
    expect(laneOf(gleb).outcome).toBeNull();
    holds(courier, gleb);
    expect(laneOf(gleb)).toMatchObject({ outcome: "escaped", pursuers: [{ gap: 200 }] });
    expect(fightIn(gm.view)).toBeUndefined();
    expect(refusalOf(() => gm.send({ type: "chase.fight" }))).toBe("quarry-gone");
    gm.send({ type: "chase.clear" });
    expect(chaseIn(gleb.seat.view)).toBeUndefined();
  });

  test("a pursuer who would pass is alongside, and the round waits for the GM", () => {
    const { gleb, gm } = drawnLevel();
    expect(rideOf(gleb).gap).toBe(0);
    expect([gm.prompts.map(({ kind }) => kind), gleb.seat.prompts]).toEqual([
      ["chase-alongside"],
      [],
    ]);
    expect(fightIn(gm.view)?.round).toBe(1);
    expect(isBlocked(gleb.seat.view, gleb.id)).toBe(true);
    gm.answer("go-on");
    expect(fightIn(gm.view)?.round).toBe(2);
  });

  test("one answer turns it into an ordinary fight, a few steps apart", () => {
    const { gleb, courier, gm, dice } = drawnLevel();
    dice.next(1, 6);
    gm.answer("fight");
    expect(chaseIn(gm.view)).toBeUndefined();
    expect(fightIn(gm.view)).toMatchObject({
      round: 1,
      fighters: [{ role: null, initiative: 5 }, { role: null }],
    });
    expect(bearingOf(gm.view, gleb.id, courier.id).metres).toBe(3);
  });

  test("stopping leaves the lane as it ended, and the fight one command away", () => {
    const { gleb, gm, dice } = drawnLevel();
    gm.answer("stop");
    expect([laneOf(gleb).outcome, fightIn(gm.view)]).toEqual(["caught", undefined]);
    dice.next(1, 6);
    gm.send({ type: "chase.fight" });
    expect(whoseTurn(gleb)).toBe("gleb");
  });

  test("a ram needs the vehicles alongside, and forces a control check against its total", () => {
    const apart = twoCars();
    expect(refusalOf(() => tries(apart.courier, "ram"))).toBe("not-alongside");

    const { courier, gleb, gm, dice } = drawnLevel();
    gm.answer("go-on");
    dice.next(totals(6, [22, 22]));
    tries(courier, "ram");
    expect(gleb.card).toMatchObject({
      actor: { name: "gleb" },
      roll: { difficulty: 22, outcome: "success" },
    });
    expect([gleb.asked, whoseTurn(gleb)]).toEqual([[], "gleb"]);
  });

  test("after three unchanged rounds the GM alone is offered an obstacle, which both must take", () => {
    const { courier, gleb, gm, dice } = twoCars();
    holds(courier, gleb, courier, gleb);
    expect(gm.prompts).toEqual([]);
    holds(courier, gleb);
    expect(gleb.seat.traffic).not.toContain("stalemate");
    expect(refusalOf(() => gm.answer({ manoeuvreId: "ram" }))).toBe("not-an-obstacle");

    dice.next(totals(6, [15, 14, 15]));
    gm.answer({ manoeuvreId: "weave" });
    gleb.answers("roll");
    expect([rideOf(courier).speed, rideOf(gleb).speed, whoseTurn(gleb)]).toEqual([
      60,
      40,
      "courier",
    ]);
  });
});

describe("[gm-ruling] in a chase", () => {
  test("the GM sets a speed or a gap, within the vehicle's maximum", () => {
    const { gleb, gm } = twoCars();
    const adjust = (fields: object) =>
      gm.send({ type: "car.update", carId: rideOf(gleb).id, ...fields });
    expect(refusalOf(() => adjust({ speed: 151 }))).toBe("over-top-speed");
    adjust({ speed: 150, gap: 10 });
    expect(rideOf(gleb)).toMatchObject({ speed: 150, gap: 10 });
    adjust({ gap: 500 });
    expect(laneOf(gleb).outcome).toBe("escaped");
  });

  test("ending the fight calls the chase off, with all that it was waiting for", () => {
    const { courier, gm, dice } = twoCars();
    dice.next(totals(6, 20));
    tries(courier, "speed-up");
    gm.send({ type: "fight.end" });
    expect([chaseIn(gm.view), gm.prompts]).toEqual([undefined, []]);
  });

  test("a vehicle whose driver is removed stops, and the chase goes on", () => {
    const { courier, gleb, gm } = twoCars({ gleb: { gap: 100 } });
    gm.send({ type: "character.remove", characterId: courier.id });
    holds(gleb);
    expect(laneOf(gleb)).toMatchObject({
      quarry: { driverId: null, speed: 0 },
      pursuers: [{ gap: 40 }],
    });
  });
});
