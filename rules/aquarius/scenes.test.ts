import { describe, expect, test } from "vitest";
import { refusalOf } from "@/rules/testing/refusal-of";
import { totals } from "@/rules/testing/scripted-dice";
import { split } from "@/rules/testing/split";
import { fightIn } from "./rounds/order";
import { passRound, whoseTurn } from "./rounds/testing";
import { scene } from "./testing/scene";
import { timeIn } from "./time/calendar";
import { clock } from "./time/clock";
import { forecast } from "./time/forecast";
import { HOUR, MINUTE, ROUND } from "./time/units";

const TELEPATH = { confidence: 4, skills: { "psychic:telepathy": 1 } };

/** Vera and a ghoul are at the morgue; Gleb and a thug stay in the first scene. */
function parted({ vera = {}, gleb = {} } = {}) {
  const cast = scene(
    {
      vera: { agility: 4, weapons: ["ak47"], ...vera },
      gleb: { agility: 4, ...gleb },
      ghoul: { npc: true },
      thug: { npc: true },
    },
    { seed: 1 },
  );
  const morgue = split(cast.game, "Morgue", [cast.vera, cast.ghoul]);
  const fight = (...fighters) =>
    cast.gm.send({
      type: "fight.start",
      fighters: fighters.map(({ id }) => ({ characterId: id })),
    });
  const clocks = () => ["only", morgue].map((id) => timeIn(cast.gm.view.at(id)));
  return { ...cast, morgue, fight, clocks };
}

test("two fights run at once, and neither is heard of in the other scene", () => {
  const { gm, vera, gleb, ghoul, thug, morgue, fight } = parted();
  fight(gleb, thug);
  const frames = gleb.seat.received.length;
  gm.looking = morgue;
  fight(vera, ghoul);
  passRound(vera);
  expect(gleb.seat.received).toHaveLength(frames);
  expect([fightIn(vera.seat.view).round, fightIn(gleb.seat.view).round]).toEqual([2, 1]);
  expect(whoseTurn(vera)).toBe("vera");

  gm.send({ type: "fight.end" });
  expect([fightIn(vera.seat.view), fightIn(gleb.seat.view)?.round]).toEqual([undefined, 1]);
});

test("nobody is shot, helped or fought across scenes", () => {
  const { gm, vera, gleb, thug, morgue, fight } = parted();
  const shot = { targetId: thug.id, weaponId: vera.sheet.weapons[0].id, metres: 5 };
  gm.looking = morgue;
  expect([
    refusalOf(() => vera.does("attack.shoot", shot)),
    refusalOf(() => vera.does("dying.aid", { patientId: gleb.id })),
    refusalOf(() => fight(vera, thug)),
  ]).toEqual(["no-such-character", "no-such-character", "no-such-character"]);
});

test("a round moves only its own scene's clock, and meeting brings the other up to it", () => {
  const { gm, vera, gleb, ghoul, morgue, fight, clocks } = parted();
  const [start] = clocks();
  gm.looking = morgue;
  fight(vera, ghoul);
  passRound(vera);
  expect(clocks()).toEqual([start, start + ROUND]);
  gm.send({ type: "scene.move", sceneId: morgue, characterIds: [gleb.id] });
  expect(clocks()).toEqual([start + ROUND, start + ROUND]);
});

test("Advance time moves every scene on from the latest clock", () => {
  const { gm, vera, ghoul, morgue, fight, clocks } = parted();
  const [start] = clocks();
  gm.looking = morgue;
  fight(vera, ghoul);
  passRound(vera);
  gm.send({ type: "fight.end" });
  gm.looking = "only";
  gm.send({ type: "clock.advance", from: start, seconds: HOUR });
  expect(clocks()).toEqual([start + ROUND + HOUR, start + ROUND + HOUR]);
});

test("the forecast counts by each one's own clock, though another scene's lags", () => {
  const { game, gm, gleb, morgue, clocks } = parted({});
  const [start] = clocks();
  game.arrange((tx) => tx.set(clock, { now: start + 6, heading: null }));
  gm.send({
    type: "sheet.update",
    characterId: gleb.id,
    edit: { woundsAdded: [{ row: "mortal" }] },
  });
  const scenes = [morgue, "only"].map((id) => gm.view.at(id));
  expect(forecast(scenes, start + HOUR).firstRoll).toMatchObject({
    at: start + 6 + MINUTE,
    wait: MINUTE,
  });
});

test("a dying companion elsewhere is in the forecast, and meeting plays no heap of her checks", () => {
  const { gm, vera, gleb, morgue, clocks, dice } = parted({ vera: { luck: 1 } });
  const [start] = clocks();
  gm.send({
    type: "sheet.update",
    characterId: vera.id,
    edit: { woundsAdded: [{ row: "mortal" }] },
  });
  const scenes = ["only", morgue].map((id) => gm.view.at(id));
  expect(forecast(scenes, start + HOUR).firstRoll.at).toBe(start + MINUTE);

  dice.next(6);
  gm.send({ type: "clock.advance", from: start, seconds: HOUR });
  expect(clocks()).toEqual([start + HOUR, start + MINUTE]);
  const bring = { type: "scene.move", sceneId: morgue, characterIds: [gleb.id] };
  expect(refusalOf(() => gm.send(bring))).toBe("scene-behind");
});

test("xp and luck reach the whole party, and each scene hears only of its own", () => {
  const spent = { luck: 2, sheet: { luck: 0 } };
  const { gm, vera, gleb, ghoul } = parted({ vera: spent, gleb: spent });
  const before = gleb.seat.replica.entries.length;
  gm.send({ type: "xp.award", characterIds: [vera.id, gleb.id, ghoul.id], xp: 3 });
  expect(gleb.seat.replica.entries.slice(before).map(({ view }) => view.names)).toEqual([["gleb"]]);
  gm.send({ type: "luck.refresh" });
  expect([vera, gleb].map(({ sheet }) => [sheet.xp, sheet.luck])).toEqual([
    [3, 2],
    [3, 2],
  ]);
});

test("a ritual that is known in another scene cannot be erased", () => {
  const { gm } = parted({ vera: { sheet: { rituals: ["ring-line"] } } });
  const erase = { type: "ritual.remove", ritualId: "ring-line" };
  expect(refusalOf(() => gm.send(erase))).toBe("ritual-in-use");
});

describe("[telepathy] across scenes", () => {
  test("reaches a companion openly and from afar, but no stranger", () => {
    const { vera, gleb, thug, dice } = parted({ vera: TELEPATH });
    const reach = ({ id }, reach) => vera.does("telepathy.contact", { targetId: id, reach });
    for (const near of [null, "touch", "sight"])
      expect(refusalOf(() => reach(gleb, near))).toBe("mind-elsewhere");
    expect(refusalOf(() => reach(thug, "city"))).toBe("no-such-character");

    dice.next(totals(5, [20, 20]));
    reach(gleb, "city");
    expect(gleb.card).toMatchObject({ actor: { name: "vera" }, roll: { outcome: "success" } });
    gleb.does("check.roll", { test: { attribute: "agility" } });
    const [{ id: contactId }] = vera.seat.view.all("contact");
    vera.seat.send({ type: "telepathy.affect", contactId, effect: "emotions" });
    expect(vera.card.roll).toMatchObject({ difficulty: 10, outcome: "success" });
  });

  test("learns that a companion is dead only by a roll", () => {
    const { vera, gleb, dice } = parted({ vera: TELEPATH, gleb: { sheet: { life: "dead" } } });
    dice.next(totals(5, 20));
    vera.does("telepathy.contact", { targetId: gleb.id, reach: "city" });
    expect(vera.card.lines.map(({ code }) => code)).toContain("no-mind-there");
    expect(vera.seat.view.all("contact")).toEqual([]);
  });

  test("holds on to a mind that leaves", () => {
    const { gm, vera, ghoul, dice } = parted({ vera: TELEPATH });
    dice.next(totals(5, 20));
    vera.does("telepathy.contact", { targetId: ghoul.id, reach: "sight" });
    gm.send({ type: "scene.move", sceneId: "only", characterIds: [ghoul.id] });
    expect(vera.seat.view.all("contact")).toMatchObject([{ targetName: "ghoul" }]);
  });
});
