import { describe, expect, test } from "vitest";
import { Floor } from "@/rules/core/map/testing";
import { refusalOf } from "@/rules/testing/refusal-of";
import { isUnseen } from "../attacks/defence-plan";
import { bearingOf } from "../positions/bearing";
import { fightIn } from "../rounds/order";
import { fightInOrder, whoseTurn } from "../rounds/testing";
import { scene } from "../testing/scene";
import { chaseIn } from "../vehicles/lane";
import { lineUps } from "./line-up";
import { DRIVER, holds, laneOf, rideOf, startPursuit, tries, twoCars } from "./testing";

describe("[chase-order]", () => {
  const cast = {
    courier: { ...DRIVER, npc: true },
    gleb: DRIVER,
    vera: {},
    thing: { npc: true, hidden: true },
  };

  function withPassengers() {
    const made = scene(cast);
    const { courier, gleb, vera, thing } = made;
    startPursuit({
      quarry: { driver: courier, passengers: [thing] },
      pursuers: [{ driver: gleb, passengers: [vera] }],
      initiative: [vera, thing, gleb, courier],
    });
    return made;
  }

  test("drivers act before passengers, each by an initiative that is rolled once", () => {
    const { gm, gleb, courier, vera, thing } = withPassengers();
    const order = () => fightIn(gm.view)?.fighters.map(({ id, initiative }) => [id, initiative]);
    const rolled = [
      [gleb.id, 18],
      [courier.id, 17],
      [vera.id, 20],
      [thing.id, 19],
    ];
    expect(order()).toEqual(rolled);

    holds(gleb, courier);
    expect(whoseTurn(vera)).toBe("vera");
    for (let left = 2; left > 0; left--)
      gm.send({ type: "turn.end", turnId: fightIn(gm.view)?.turnId });
    expect(fightIn(gm.view)?.round).toBe(2);
    expect(order()).toEqual(rolled);
  });

  test("players get an NPC's total without its dice, and no trace of a hidden passenger", () => {
    const { vera, thing } = withPassengers();
    const rolls = vera.seat
      .latest(lineUps)
      ?.rolls.map(({ actor, total, faces }) => [actor.name, total, faces?.length]);
    expect(rolls).toEqual([
      ["courier", 17, undefined],
      ["gleb", 18, 5],
      ["vera", 20, 4],
    ]);
    expect(vera.seat.traffic).not.toContain(thing.id);
  });

  test("a hidden driver's vehicle is seen, and the driver is not", () => {
    const { ghost, gleb, dice } = scene({
      ghost: { ...DRIVER, npc: true, hidden: true },
      gleb: DRIVER,
    });
    startPursuit({ quarry: { driver: ghost }, pursuers: [{ driver: gleb }] });
    dice.next(3, 3, 3, 3, 3, 3);
    tries(ghost, "speed-up");
    expect(chaseIn(gleb.seat.view)?.quarry).toMatchObject({ driverId: null, speed: 80 });
    expect(gleb.asked).toEqual(["chase-answer"]);
    expect(gleb.seat.traffic).not.toMatch(new RegExp(`ghost|${ghost.id}`));
  });

  test("speeds start at 60 km/h, or at a slower mount's top speed", () => {
    const { courier, gleb } = twoCars({ gleb: { vehicle: "horse" } });
    expect([rideOf(courier).speed, rideOf(gleb).speed]).toEqual([60, 50]);
  });

  test("a horse is ridden with Riding", () => {
    const { rider, gleb, dice } = scene({
      rider: { agility: 3, skills: { riding: 1, driving: 5 } },
      gleb: DRIVER,
    });
    startPursuit({
      quarry: { driver: rider, vehicle: "horse", speed: 20 },
      pursuers: [{ driver: gleb }],
    });
    dice.next(3, 3, 3, 3, 3, 3);
    tries(rider, "speed-up");
    const parts = rider.card?.roll?.hand.dice?.parts ?? [];
    expect(
      parts.map(({ label, dice }) => [typeof label === "string" ? label : label.en, dice]),
    ).toEqual([
      ["Agility", 3],
      ["Riding", 1],
      ["handling", 2],
    ]);
  });

  test("each pursuer has its own gap, and one that is left behind leaves the order", () => {
    const { courier, gleb, nil, gm } = scene({
      courier: { ...DRIVER, npc: true },
      gleb: DRIVER,
      nil: DRIVER,
    });
    startPursuit({
      quarry: { driver: courier, speed: 80 },
      pursuers: [
        { driver: gleb, speed: 90 },
        { driver: nil, gap: 180 },
      ],
    });
    holds(courier, gleb, nil);
    expect(laneOf(gleb)).toMatchObject({
      outcome: null,
      pursuers: [{ gap: 40 }, { gap: 200, lost: true }],
    });
    expect(fightIn(gm.view)).toMatchObject({
      round: 2,
      fighters: [{ id: courier.id }, { id: gleb.id }],
    });
  });

  test("a chase takes the place of a fight, and undo brings the fight back", () => {
    const { courier, gleb, game } = scene(cast);
    fightInOrder(gleb, courier);
    const before = game.undoable();
    startPursuit({ quarry: { driver: courier }, pursuers: [{ driver: gleb }] });
    expect(whoseTurn(gleb)).toBe("courier");
    game.undo();
    expect(game.undoable()).toEqual(before);
  });

  test.each([
    ["over-top-speed", { speed: 151 }, {}],
    ["gap-past-escape", { gap: 200 }, {}],
    ["no-such-row", { vehicle: "zeppelin" }, {}],
    ["no-such-row", {}, { road: ["lava"] }],
    ["no-such-character", { passengerIds: ["nobody"] }, {}],
  ])("a set-up is refused with %s", (code, pursuer, conditions) => {
    const { courier, gleb, gm } = scene(cast);
    const quarry = { vehicle: "small-car", driverId: courier.id };
    const pursuers = [{ vehicle: "small-car", driverId: gleb.id, ...pursuer }];
    expect(refusalOf(() => gm.send({ type: "chase.start", quarry, pursuers, ...conditions }))).toBe(
      code,
    );
    expect(chaseIn(gm.view)).toBeUndefined();
  });

  test("nobody rides in two places, and there is one chase at a time", () => {
    const { courier, gleb } = scene(cast);
    const twice = { quarry: { driver: courier, passengers: [gleb] }, pursuers: [{ driver: gleb }] };
    expect(refusalOf(() => startPursuit(twice))).toBe("aboard-twice");
    const running = twoCars();
    const again = { quarry: { driver: running.gleb }, pursuers: [{ driver: running.courier }] };
    expect(refusalOf(() => startPursuit(again))).toBe("chase-running");
  });
});

describe("a chase that starts from a map under fog", () => {
  function warehouse(seenBefore: boolean) {
    const made = scene(
      {
        courier: { ...DRIVER, npc: true },
        thing: { npc: true, hidden: true },
        gleb: DRIVER,
      },
      { seed: 1 },
    );
    const { gm, courier, thing, gleb } = made;
    const floor = new Floor(gm);
    const doorId = floor.twoRooms();
    floor.move(gleb.id, [5.5, 5.5]);
    floor.move(courier.id, [15.5, 5.5]);
    floor.send({ type: "door.set", doorId, open: seenBefore });
    floor.send({ type: "map.update", fog: true });
    if (seenBefore) floor.send({ type: "door.set", doorId, open: false });
    const start = () =>
      startPursuit({
        askControl: false,
        quarry: { driver: courier, passengers: [thing] },
        pursuers: [{ driver: gleb }],
      });
    return { ...made, start };
  }

  test("shows whom only the fog had hidden, and not whom the GM hid", () => {
    const { game, gm, courier, thing, gleb, start } = warehouse(false);
    const tokens = gm.view.all("token");
    start();
    expect(chaseIn(gleb.seat.view)?.quarry.driverId).toBe(courier.id);
    expect(gleb.seat.traffic).not.toContain(thing.id);

    game.undo();
    expect(gleb.seat.view.find("character", courier.id)).toBeUndefined();
    expect(gm.view.all("token")).toEqual(expect.arrayContaining(tokens));
  });

  test("ends in a fight on the road, and not back on that map", () => {
    const { game, gm, gleb, start } = warehouse(false);
    const placed = () => gm.view.all("token").map(({ characterId }) => characterId);
    start();
    gm.send({ type: "chase.fight" });
    expect(placed()).toEqual([]);
    game.undo();
    expect(placed()).toEqual([gleb.id]);
  });

  test("lets the party see the wounds and the shots of one whom it had lost in the fog", () => {
    const { gm, dice, courier, gleb, start } = warehouse(true);
    start();
    const bearing = bearingOf(gm.view, courier.id, gleb.id);
    expect(isUnseen(gm.view, courier.id, { npc: false }, bearing)).toBe(false);
    dice.next(6);
    gm.send({ type: "damage.deal", characterIds: [courier.id], dice: 1 });
    expect(gleb.seat.view.find("character", courier.id).outward.wounds).toHaveLength(1);
  });
});
