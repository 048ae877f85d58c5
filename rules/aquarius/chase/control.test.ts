import { describe, expect, test } from "vitest";
import { refusalOf } from "@/rules/testing/refusal-of";
import { totals } from "@/rules/testing/scripted-dice";
import { cards } from "../checks/card";
import { whoseTurn } from "../rounds/testing";
import { type Player, scene } from "../testing/scene";
import { kill } from "../damage/inflict";
import { vehicleTargets } from "../positions/firing";
import { manoeuvrePool } from "./manoeuvre";
import { DRIVER, holds, laneOf, rideOf, startPursuit, tries, twoCars } from "./testing";

function crewed(vehicle = "small-car") {
  const made = scene({
    courier: { ...DRIVER, npc: true },
    gleb: DRIVER,
    vera: { agility: 3, skills: { shooting: 3 }, weapons: ["ak47"] },
  });
  const { courier, gleb, vera } = made;
  startPursuit({
    quarry: { driver: courier, vehicle, speed: 50 },
    pursuers: [{ driver: gleb, passengers: [vera], speed: 50, gap: 80 }],
  });
  return made;
}

function shoots(vera: Player, order: object) {
  vera.does("attack.shoot", { weaponId: vera.sheet.weapons[0]?.id, ...order });
}

function modifiers({ card }: Player) {
  return card?.roll?.hand.dice?.parts
    .filter(({ base }) => !base)
    .map(({ label, dice }) => [label, dice]);
}

describe("[chase-control]", () => {
  test("the GM sets the difficulty, which by default is the manoeuvre's own", () => {
    const { gleb, gm, dice } = twoCars({ glebFirst: true, askControl: true, gleb: { speed: 75 } });
    dice.next(totals(6, [24, 25]));
    tries(gleb, "oncoming");
    expect([gm.prompts[0]?.view, gleb.asked]).toMatchObject([{ difficulty: 20 }, []]);
    gm.answer({ difficulty: 25 });
    expect(gleb.card?.roll).toMatchObject({ difficulty: 25, outcome: "success" });
    expect([rideOf(gleb).speed, whoseTurn(gleb)]).toEqual([75, "courier"]);
  });

  test("a failure stops the vehicle and deals speed ÷ 10 dice to each occupant", () => {
    const { courier, gleb, vera, gm, dice } = crewed();
    holds(courier);
    dice.next(totals(6, [6, 6]), totals(5, [16, 26]));
    tries(gleb, "overtake");
    gm.answer({});
    expect([gleb.wounds, vera.wounds]).toEqual([["light"], ["heavy"]]);
    expect(rideOf(gleb)).toMatchObject({ speed: 0, crashed: true, gap: 130 });
    expect(gm.prompts).toEqual([]);
  });

  test("a crashed vehicle can only move off again", () => {
    const { courier, gleb, dice } = twoCars({ gleb: { gap: 150 } });
    dice.next(totals(6, [6, 6, 6]));
    tries(courier, "overtake");
    holds(gleb);
    expect(refusalOf(() => tries(courier, "overtake"))).toBe("standing-still");
    dice.next(totals(6, 10));
    tries(courier, "speed-up");
    expect(rideOf(courier)).toMatchObject({ speed: 20, crashed: false });
  });

  test("overruling the check takes the crash back", () => {
    const { gleb, gm, dice } = twoCars({ glebFirst: true });
    dice.next(totals(6, [6, 6, 30]));
    tries(gleb, "overtake");
    expect(gleb.wounds).toEqual(["heavy"]);
    gm.send({ type: "check.overrule", entryId: gm.entries(cards).at(-1)?.id, success: true });
    expect([gleb.wounds, rideOf(gleb).speed, whoseTurn(gleb)]).toEqual([[], 60, "courier"]);
  });

  test("a dead driver's vehicle crashes on their turn", () => {
    const { courier, gleb, vera, game, dice } = crewed();
    game.arrange((tx) => kill(tx, gleb.id));
    dice.next(totals(5, [5, 16]));
    holds(courier);
    expect([rideOf(vera).crashed, vera.wounds]).toEqual([true, ["light"]]);
  });

  test("unless the GM first lets a passenger take the wheel", () => {
    const { courier, gleb, vera, game, gm } = crewed();
    game.arrange((tx) => kill(tx, gleb.id));
    gm.send({ type: "car.update", carId: rideOf(vera).id, driverId: vera.id });
    holds(courier, vera);
    expect(rideOf(vera)).toMatchObject({
      driverId: vera.id,
      passengerIds: [gleb.id],
      speed: 50,
      gaps: [80, 80],
    });
  });
});

describe("[chase-passengers]", () => {
  test("a passenger shoots at −1 and at the range of the gap, through the car body", () => {
    const { courier, gleb, vera, dice } = crewed();
    courier.does("order.set", { order: "defence", value: { defence: "none" } });
    holds(courier, gleb);
    dice.next(totals(4, 10), totals(5, 5));
    shoots(vera, { targetId: courier.id, metres: 1 });
    expect(modifiers(vera)).toEqual(
      expect.arrayContaining([
        ["moving-vehicle", -1],
        ["range", -1],
      ]),
    );
    expect(vera.card?.damage[0]?.dice?.faces).toHaveLength(5);
  });

  test("and at −2 in a round when their own vehicle manoeuvred", () => {
    const { courier, gleb, vera, dice } = crewed();
    courier.does("order.set", { order: "defence", value: { defence: "none" } });
    holds(courier);
    dice.next(totals(6, 10), totals(3, 3));
    tries(gleb, "overtake");
    shoots(vera, { targetId: courier.id });
    expect(modifiers(vera)).toContainEqual(["swerving", -2]);
  });

  test("a burst that wounds the driver calls for one control check against 15", () => {
    const { courier, gleb, vera, dice, gm } = crewed();
    courier.does("order.set", { order: "defence", value: { defence: "none" } });
    holds(courier, gleb);
    dice.next(totals(4, 10), totals(5, [6, 6, 6]));
    shoots(vera, { targetId: courier.id, mode: "burst" });
    expect(gm.prompts.map(({ view }) => view)).toMatchObject([{ cause: "wound", difficulty: 15 }]);
  });

  test("a player cannot ease their own control check", () => {
    const { gleb, gm, dice } = twoCars();
    dice.next(6, 6);
    gm.send({ type: "damage.deal", characterIds: [gleb.id], dice: 2 });
    expect(refusalOf(() => gleb.answers({ difficulty: 5 }))).toBe("gm-only");
  });

  test.each([
    [10, 0],
    [11, 1],
  ])(
    "damage of %i bursts %i tyres, each costing 2 of handling and a control check",
    (damage, burst) => {
      const { courier, gleb, vera, dice, gm } = crewed();
      holds(courier, gleb);
      dice.next(totals(2, 10), totals(8, damage));
      shoots(vera, { objectId: rideOf(courier).id });
      const pool = manoeuvrePool(gm.view, laneOf(vera), rideOf(courier), courier.sheet);
      expect(pool.filter(({ label }) => label === "burst-tyre").map(({ dice }) => dice)).toEqual(
        burst ? [-2] : [],
      );
      expect(gm.prompts.map(({ view }) => view)).toMatchObject(
        burst ? [{ cause: "tyre", difficulty: 15 }] : [],
      );
    },
  );

  test("a horse has no tyres", () => {
    const { vera, courier, gleb } = crewed("horse");
    holds(courier, gleb);
    expect(vehicleTargets(vera.seat.view, vera.id)).toEqual([]);
  });
});
