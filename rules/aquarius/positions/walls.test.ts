import { describe, expect, test } from "vitest";
import { notices } from "@/rules/core/entries/notice";
import { positionOf } from "@/rules/core/map/distance";
import { at, Floor } from "@/rules/core/map/testing";
import { refusalOf } from "@/rules/testing/refusal-of";
import { totals } from "@/rules/testing/scripted-dice";
import { fight } from "../attacks/testing";
import { strideOf } from "../moves/stride";
import { fighterIn } from "../rounds/order";
import { bearingOf } from "./bearing";

function depot() {
  const made = fight(
    {
      vera: { agility: 3, skills: { shooting: 3, athletics: 3 }, weapons: ["ak47", "offensive"] },
      gleb: {},
      guard: { npc: true, weapons: ["ak47"] },
    },
    { seed: 1 },
  );
  const floor = new Floor(made.gm);
  const doorId = floor.twoRooms();
  floor.move(made.vera.id, [5.5, 5.5]);
  floor.move(made.gleb.id, [5.5, 8.5]);
  floor.move(made.guard.id, [15.5, 5.5]);
  const cover = () => bearingOf(made.vera.seat.view, made.vera.id, made.guard.id).cover;
  return { ...made, floor, doorId, cover };
}

describe("[shooting] what lies between", () => {
  test("gives the cover: the strongest of it, by its material or else its kind", () => {
    const { floor, doorId, cover } = depot();
    expect(cover()).toBe("door");
    floor.send({ type: "door.set", doorId, open: true });
    expect(cover()).toBe("open");
    floor.draw(
      "cover",
      [
        [6, 5],
        [6, 6],
      ],
      "concrete",
    );
    expect(cover(), "she leans over her own").toBe("open");
    floor.draw("window", [
      [12, 5],
      [12, 6],
    ]);
    expect(cover()).toBe("glass");
    floor.draw(
      "cover",
      [
        [15, 5],
        [15, 6],
      ],
      "tree",
    );
    expect(cover()).toBe("tree");
  });

  test("a shot through a wall cannot be dodged, and the card says why", () => {
    const { vera, gleb, floor, dice } = depot();
    floor.move(gleb.id, [15.5, 9.5]);
    dice.next(totals(6, 30));
    vera.shoots(gleb, { mode: "single" });
    expect(gleb.seat.prompts).toEqual([]);
    expect(vera.lines).toEqual(expect.arrayContaining(["cover-from-map", "attack-blind"]));
  });

  test("cover that the GM gives overrules the map, and the dodge is back", () => {
    const { vera, gleb, floor } = depot();
    floor.move(gleb.id, [15.5, 9.5]);
    gleb.isPlaced({ cover: "glass" });
    vera.shoots(gleb);
    expect(gleb.seat.prompts).toMatchObject([{ kind: "defence" }]);
    expect(vera.lines).not.toContain("cover-from-map");
  });

  test("a wall that the shooter has never seen counts all the same", () => {
    const { vera, guard, floor, cover } = depot();
    floor.send({ type: "map.update", fog: true, sight: false });
    floor.send({ type: "fog.paint", reveal: true, shape: { brush: [at(15.5, 5.5)], radius: 50 } });
    expect(cover()).toBe("open");
    vera.shoots(guard);
    expect(vera.lines).toContain("attack-blind");
  });

  test("is made only of what the cover table has", () => {
    const { floor } = depot();
    const points: [number, number][] = [
      [3, 3],
      [4, 3],
    ];
    expect(refusalOf(() => floor.draw("wall", points, "jelly"))).toBe("no-such-row");
  });

  test("stops a blow", () => {
    const { vera, guard, floor } = depot();
    floor.move(vera.id, [9.5, 8.5]);
    floor.move(guard.id, [10.5, 8.5]);
    expect(refusalOf(() => vera.strikes(guard))).toBe("wall-between");
  });

  test("screens each victim of a blast by what is between them and it", () => {
    const { vera, gleb, guard, floor, gm, dice } = depot();
    floor.move(gleb.id, [8.5, 8.5]);
    floor.move(guard.id, [10.5, 8.5]);
    dice.next(6, 6, 6);
    vera.throws(null, { at: { mapId: floor.mapId, ...at(9.5, 8.5) } });
    const brick = guard.card.damage.filter((hit) => JSON.stringify(hit).includes("Brick"));
    expect(brick.map((hit) => JSON.stringify(hit).includes(guard.id))).toEqual([true]);
    expect(guard.card.damage.length).toBeGreaterThan(1);
    expect(gm.traffic).toContain("blast-screened");
  });
});

describe("under fog", () => {
  test("an unseen foe is in no order and is no target", () => {
    const { vera, guard, floor } = depot();
    floor.send({ type: "map.update", fog: true });
    expect(fighterIn(vera.seat.view, guard.id)).toBeUndefined();
    expect(refusalOf(() => vera.shoots(guard))).toBe("no-such-character");
  });

  test("what befalls a known foe out of sight is learnt when they are seen again", () => {
    const { gm, vera, guard, floor, doorId, dice } = depot();
    const door = (open: boolean) => floor.send({ type: "door.set", doorId, open });
    const told = () => vera.seat.view.find("character", guard.id).outward;
    const hurt = (count: number) =>
      gm.send({ type: "damage.deal", characterIds: [guard.id], dice: count });
    door(true);
    floor.send({ type: "map.update", fog: true });
    dice.next(6);
    hurt(1);
    const seen = told();
    expect(seen.wounds).toHaveLength(1);

    door(false);
    dice.next(6, 6, 6);
    vera.throws(null, { at: { mapId: floor.mapId, ...at(15.5, 6.5) } });
    expect(guard.card.damage.map(({ target }) => target.id)).toContain(guard.id);
    expect(vera.card.damage.map(({ target }) => target.id)).not.toContain(guard.id);
    if (guard.sheet.life !== "dead") hurt(100);
    expect([guard.sheet.life, told()]).toEqual(["dead", seen]);
    expect(vera.seat.entries(notices).map(({ view }) => view.phrase.code)).not.toContain("died");

    door(true);
    expect(told().life).toBe("dead");
    door(false);
    expect(told().life).toBe("dead");
  });

  test("a step is a move, which undo takes back, but not what it showed", () => {
    const { game, gm, vera, gleb, guard, floor, doorId } = depot();
    floor.move(guard.id, [10.5, 2.5]);
    floor.send({ type: "door.set", doorId, open: true });
    floor.send({ type: "map.update", fog: true });
    expect(refusalOf(() => floor.move(gleb.id, [6, 8], gleb.seat))).toBe("out-of-turn");
    expect(floor.isKnownTo(vera.seat, 10.5, 2.5)).toBe(false);

    floor.move(vera.id, [11, 5.5], vera.seat);
    expect(fighterIn(gm.view, vera.id)).toMatchObject({
      done: true,
      tally: { moved: 6, whole: false },
    });
    game.undo();
    expect(positionOf(gm.view, vera.id)).toMatchObject(at(5.5, 5.5));
    expect(fighterIn(gm.view, vera.id)).toMatchObject({ done: false, tally: { moved: 0 } });
    expect(floor.isKnownTo(vera.seat, 10.5, 2.5)).toBe(true);
    expect(refusalOf(() => vera.shoots(guard))).toBe("out-of-sight");
  });
});

test("[actions] a route is a move, then a sprint, then too far; its turns count, and walls stop it", () => {
  const { vera, gm, floor, doorId } = depot();
  const stride = (...points: [number, number][]) =>
    strideOf(vera.seat.view, {
      mapId: floor.mapId,
      characterId: vera.id,
      points: [at(5.5, 5.5), ...points.map((point) => at(...point))],
    });
  expect(stride([8.5, 9.5])).toMatchObject({
    command: { type: "turn.move", metres: 5 },
    last: true,
  });
  const round = stride([11.5, 5.5], [11.5, 9.5]);
  expect(round).toMatchObject({ command: { type: "turn.sprint", metres: 10 }, obstacle: null });
  expect(stride([29, 5.5], [1, 5.5], [29, 5.5]).obstacle?.code).toBe("too-far-to-go");
  expect(refusalOf(() => vera.seat.send(round.command))).toBe("no-way-through");
  floor.send({ type: "door.set", doorId, open: true });
  expect(refusalOf(() => vera.seat.send({ ...round.command, metres: 8 }))).toBe("too-far-to-go");
  vera.seat.send(round.command);
  expect(positionOf(gm.view, vera.id)).toMatchObject(at(11.5, 9.5));
});

test("foes who arrive at a distance stay on the party's side of the walls", () => {
  const { gm, floor } = depot();
  const foes = [{ templateId: "thug", name: "Thug", count: 4 }];
  gm.send({ type: "encounter.save", name: "Raid", kind: "fight", foes, setup: { metres: 20 } });
  gm.send({ type: "encounter.start", encounterId: gm.view.all("encounter")[0].id });
  const tokens = gm.view
    .all("token")
    .filter(({ mapId }) => mapId === floor.mapId)
    .slice(3);
  expect(tokens.filter(({ x, y }) => x > 110 && x < 490 && y > 110 && y < 490)).toHaveLength(4);
});
