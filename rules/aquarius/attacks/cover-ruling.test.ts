import { describe, expect, test } from "vitest";
import { at, Floor } from "@/rules/core/map/testing";
import { refusalOf } from "@/rules/testing/refusal-of";
import { cards } from "../checks/card";
import { isStoppedByCover } from "./attack-plan";
import { planShot } from "./shot";
import { fight } from "./testing";

/** A brick wall stands between Vera and Gleb. */
function depot(luck = 0) {
  const made = fight(
    {
      vera: { agility: 3, luck, skills: { shooting: 3 }, weapons: ["ak47", "offensive"] },
      gleb: { luck: 0 },
      guard: { npc: true },
    },
    { seed: 1 },
  );
  const floor = new Floor(made.gm);
  floor.twoRooms();
  floor.move(made.vera.id, [5.5, 5.5]);
  floor.move(made.gleb.id, [15.5, 9.5]);
  floor.move(made.guard.id, [10.5, 8.5]);
  const card = () => made.gm.entries(cards).findLast(({ struck }) => !struck);
  const rule = (cover: string, more = {}) =>
    made.gm.send({
      type: "cover.overrule",
      entryId: card().id,
      targetId: made.gleb.id,
      cover,
      ...more,
    });
  const faces = () => card().view.damage.map(({ dice }) => dice.faces);
  const hand = () => card().view.roll.hand.dice.faces;
  return { ...made, floor, card, rule, faces, hand };
}

test("[shooting] a turn knows when cover leaves a shot no damage", () => {
  const { vera, gleb } = depot();
  const { view } = vera.seat;
  const weaponId = vera.sheet.weapons[0].id;
  const stopped = (cover?: string) =>
    isStoppedByCover(
      view,
      planShot(view, { characterId: vera.id, weaponId, targetId: gleb.id, mode: "single", cover }),
    );
  expect([stopped(), stopped("door"), stopped("open")]).toEqual([true, false, false]);
});

describe("[gm-ruling] the cover on a card", () => {
  test("is corrected with the dice that were rolled, and undone", () => {
    const { game, vera, gleb, dice, card, rule, faces, hand } = depot();
    vera.shoots(gleb);
    const shot = hand();
    expect([card().view.roll.outcome, faces()]).toEqual(["success", [[]]]);
    expect(vera.card.covers).toBeUndefined();

    rule("open");
    const [rolled] = faces();
    const hurt = { wounds: gleb.sheet.wounds.map(({ row }) => row), life: gleb.sheet.life };
    expect(hurt).not.toEqual({ wounds: [], life: "alive" });
    expect([hand(), vera.magazine]).toEqual([shot, 29]);
    expect(vera.lines).toEqual(expect.arrayContaining(["cover-ruled", "attack-blind"]));

    rule("door");
    expect(faces()).toEqual([rolled.slice(0, -2)]);
    dice.next(6, 6, 6);
    rule("open");
    expect(faces()).toEqual([rolled]);
    expect(gleb.sheet.wounds.map(({ row }) => row)).toEqual(hurt.wounds);
    expect(refusalOf(() => rule("open"))).toBe("cover-already-so");
    expect(refusalOf(() => rule("jelly"))).toBe("no-such-row");
    expect(refusalOf(() => rule("door", { targetId: vera.id }))).toBe("no-cover-to-overrule");

    for (let left = 3; left > 0; left--) game.undo();
    expect([card().view.covers[0].cover, gleb.sheet.wounds, gleb.sheet.life]).toEqual([
      "brick",
      [],
      "alive",
    ]);
  });

  test("gives back the dodge that a wall took, against the same roll", () => {
    const { game, vera, gleb, card, rule, hand } = depot();
    vera.shoots(gleb);
    const shot = hand();
    rule("glass", { dodge: true });
    expect(vera.lines).not.toContain("attack-blind");
    gleb.dodges(1);
    expect([hand(), card().view.roll.opponent.actor.id]).toEqual([shot, gleb.id]);
    game.undo();
    expect([card().view.roll.opponent, gleb.seat.prompts]).toEqual([null, []]);
  });

  test("is corrected while the target is still deciding", () => {
    const { vera, gleb, floor, rule } = depot();
    floor.move(gleb.id, [8.5, 5.5]);
    vera.shoots(gleb);
    rule("door");
    expect(gleb.seat.prompts).toMatchObject([{ kind: "defence" }]);
    gleb.standsStill();
    expect(vera.damage).toContain("Door -2");
  });

  test("is corrected while the shooter weighs her luck", () => {
    const { vera, gleb, dice, rule } = depot(1);
    vera.does("order.set", { order: "luck", value: "ask" });
    dice.next(1, 1, 1, 1, 1, 1);
    vera.shoots(gleb);
    rule("door");
    dice.next(6);
    vera.answers("luck");
    expect(vera.damage).toContain("Door -2");
  });

  test.each(["impact", "timed"])("is corrected for one victim of a blast: %s", (fuse) => {
    const { game, gm, vera, gleb, guard, floor, dice, card, rule, faces } = depot();
    floor.move(gleb.id, [7.5, 8.5]);
    dice.next(6, 6, 6);
    vera.throws(null, { fuse, at: { mapId: floor.mapId, ...at(9.5, 8.5) } });
    while (!card().view.covers) gm.send({ type: "turn.end", turnId: gm.view.one("fight").turnId });
    const [before, round] = [faces(), gm.view.one("fight").round];
    expect(card().view.covers[0]).toMatchObject({ id: guard.id, cover: "brick" });

    rule("open", { targetId: guard.id });
    expect(faces().slice(1)).toEqual(before.slice(1));
    expect(faces()[0].length).toBeGreaterThan(before[0].length);
    expect(card().view.lines.map(({ code }) => code)).toContain("blast-cover-ruled");
    expect(card().view.lines.map(({ code }) => code)).not.toContain("blast-screened");
    expect(gm.view.one("fight").round).toBe(round);
    game.undo();
    expect(faces()).toEqual(before);
  });

  test("of a blast's unseen victim is told to the GM alone", () => {
    const { gm, vera, gleb, guard, floor, dice, card, rule } = depot();
    floor.move(gleb.id, [7.5, 8.5]);
    gm.send({ type: "map.update", mapId: floor.mapId, fog: true });
    dice.next(6, 6, 6);
    vera.throws(null, { fuse: "impact", at: { mapId: floor.mapId, ...at(9.5, 8.5) } });
    rule("open", { targetId: guard.id });
    const told = ({ view }) => view.lines.filter(({ code }) => code === "blast-cover-ruled");
    expect(told(card())).toMatchObject([{ params: { name: "guard" } }]);
    expect(vera.seat.entries(cards).flatMap(told)).toEqual([]);
  });
});
