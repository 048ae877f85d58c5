import { expect, test } from "vitest";
import { refusalOf } from "@/rules/testing/refusal-of";
import { GAMES, market } from "../../things/testing";
import { Floor } from "../testing";

const DEATH = {
  aquarius: ["sheet.update", { edit: { life: "dead" } }],
  zone: ["condition.set", { condition: "dead" }],
};

/** Vera has met the guard, who trades, and he is behind an open door. */
function met(ruleset) {
  const made = market(ruleset, 1);
  const { gm, vera, guard, rule } = made;
  const floor = new Floor(gm);
  const doorId = floor.twoRooms();
  const door = (open) => floor.send({ type: "door.set", doorId, open });
  floor.move(vera.id, [5.5, 5.5]);
  floor.move(guard.id, [15.5, 5.5]);
  door(true);
  floor.send({ type: "map.update", fog: true });
  rule("money.set", vera, { amount: 10 });
  rule("trader.set", guard);
  gm.send({ type: "clue.save", title: "Wet boots" });
  const clueId = gm.view.all("clue")[0].id;
  gm.send({ type: "clue.give", clueId, characterIds: [vera.id] });
  const isLost = () => vera.seat.view.find("character", guard.id).lost === true;
  return { ...made, floor, door, clueId, isLost };
}

test.each(GAMES)("in %s, no refusal tells whether one in the fog is alive", (ruleset) => {
  const { gm, vera, guard, rule, door, clueId } = met(ruleset);
  const { id } = guard;
  const agility = { attribute: "agility" };
  const tries = [
    ["item.move", { toId: id, money: 1 }],
    ["clue.tell", { clueId, toIds: [id] }],
    ["trade.offer", { traderId: id }],
    ...(ruleset === "zone"
      ? [["wound.treat", { patientId: id, woundId: "any" }]]
      : [
          ["treatment.start", { patientId: id }],
          ["check.roll", { test: agility, opponent: { characterId: id, test: agility } }],
        ]),
  ];
  const refusals = () => tries.map(([type, input]) => refusalOf(() => vera.does(type, input)));
  door(false);
  expect(refusals()).toEqual(tries.map(() => "out-of-sight"));
  rule(DEATH[ruleset][0], guard, DEATH[ruleset][1]);
  expect(refusals()).toEqual(tries.map(() => "out-of-sight"));

  gm.send({ type: "item.move", fromId: vera.id, toId: id, money: 1 });
  door(true);
  expect(refusals()[0]).toBe("dead-take-nothing");
});

test("a hidden token is lost to the party, whether or not they could see its place", () => {
  const { guard, floor, door, isLost } = met("zone");
  const hide = (hidden) => floor.send({ type: "token.hide", characterId: guard.id, hidden });
  expect(isLost()).toBe(false);
  hide(true);
  expect(isLost()).toBe(true);
  door(false);
  expect(isLost()).toBe(true);
  door(true);
  hide(false);
  expect(isLost()).toBe(false);
});

test.each(GAMES)("in %s, undo takes from the party's memory only what it saw", (ruleset) => {
  const { game, gm, vera, guard, rule, door } = met(ruleset);
  const looks = (seat) => seat.view.find("character", guard.id).outward;
  const wound = () =>
    ruleset === "zone"
      ? rule("wound.add", guard, { severity: "scratch" })
      : rule("sheet.update", guard, { edit: { woundsAdded: [{ row: "scratch" }] } });
  const unhurt = looks(gm);
  wound();
  const seen = looks(gm);
  door(false);
  wound();
  wound();
  game.undo();
  expect(looks(vera.seat)).toEqual(seen);
  game.undo();
  expect([looks(vera.seat), looks(gm)]).toEqual([seen, seen]);
  game.undo();
  expect([looks(vera.seat), looks(gm)]).toEqual([unhurt, unhurt]);
});

test("neither a question nor a turn tells what becomes of a fighter in the fog", () => {
  const { gm, dice, vera, guard, rule, door } = met("zone");
  const about = ({ view }) =>
    ["prompt", "wait"].flatMap((kind) =>
      view.all(kind).flatMap(({ characterId }) => (characterId === guard.id ? kind : [])),
    );
  const row = (who = guard) =>
    vera.seat.view.all("fight")[0].fighters.find(({ id }) => id === who.id);
  gm.send({ type: "fight.start", party: [vera.id], foes: [guard.id] });
  if (row().acting) gm.send({ type: "turn.end", turnId: row().turnId });
  dice.next(19);
  vera.does("attack.make", {
    turnId: row(vera).turnId,
    targetId: guard.id,
    weaponId: null,
    count: 1,
  });
  expect(about(vera.seat)).toEqual(["prompt", "wait"]);
  door(false);
  expect(about(gm)).toContain("prompt");
  expect(about(vera.seat)).toEqual([]);
  const standing = row();
  rule("condition.set", guard, { condition: "dead" });
  expect(row()).toEqual(standing);
});
