import { describe, expect, test } from "vitest";
import { ownWaits } from "@/rules/core/waits/waiting";
import { refusalOf } from "@/rules/testing/refusal-of";
import { totals } from "@/rules/testing/scripted-dice";
import { fight } from "../attacks/testing";
import { passRound, whoseTurn } from "../rounds/testing";
import { ritesIn } from "../supernatural/disharmony";
import { scene } from "../testing/scene";

const rule = ({ game, id }, edit) => game.gm.send({ type: "sheet.update", characterId: id, edit });
const knockOut = (player) => rule(player, { awareness: "unconscious" });

describe("whoever cannot act", () => {
  const GIFTED = {
    skills: { magic: 2, esoterics: 1, medicine: 1, "psychic:telepathy": 2 },
    weapons: ["pm", "offensive"],
    sheet: { xp: 9, traits: ["believer"], rituals: ["salt-threshold", "ring-line"] },
  };

  test.each([
    [{ awareness: "asleep" }, "character-senseless"],
    [{ awareness: "unconscious" }, "character-senseless"],
    [{ life: "dead" }, "character-dead"],
  ])("does nothing when %j", (state, code) => {
    const { vera, gleb } = scene({ vera: GIFTED, gleb: { wounds: ["mortal"] } });
    const [gun, grenade] = vera.sheet.weapons;
    rule(vera, state);
    const deeds = {
      "check.roll": { test: { attribute: "agility" } },
      "attack.shoot": { weaponId: gun.id, targetId: gleb.id },
      "attack.strike": { targetId: gleb.id },
      "weapon.reload": { weaponId: gun.id },
      "grenade.throw": { weaponId: grenade.id, targetId: gleb.id },
      "turn.move": { metres: 1 },
      "turn.sprint": { metres: 1 },
      "turn.act": { deed: "lie-down" },
      "turn.wait": {},
      "jump.roll": { jump: "long", metres: 1 },
      "sleep.start": {},
      "dying.aid": { patientId: gleb.id },
      "treatment.start": { patientId: gleb.id },
      "ritual.learn": { ritualId: "eviction" },
      "ritual.start": { ritualId: "ring-line" },
      "prayer.offer": { wish: "Help" },
      "psychic.use": { field: "telepathy", intent: "Help" },
      "telepathy.contact": { targetId: gleb.id },
    };
    for (const [type, input] of Object.entries(deeds)) {
      expect(
        refusalOf(() => vera.does(type, input)),
        type,
      ).toBe(code);
    }
  });

  test("neither works on a rite nor gives it up", () => {
    const { vera } = scene({ vera: GIFTED });
    vera.does("ritual.start", { ritualId: "ring-line" });
    const riteId = ritesIn(vera.seat.view)[0].id;
    knockOut(vera);
    for (const type of ["ritual.keep", "ritual.abandon", "ritual.cast"]) {
      expect(
        refusalOf(() => vera.seat.send({ type, riteId })),
        type,
      ).toBe("character-senseless");
    }
  });

  test("is moved on the map only by the GM", () => {
    const { vera, gm } = scene({ vera: {} });
    gm.send({ type: "map.add", name: "Yard", ground: { columns: 9, rows: 9, metres: 1 } });
    const mapId = gm.view.all("map")[0].id;
    gm.send({ type: "map.show", mapId });
    knockOut(vera);
    const move = { type: "token.move", mapId, characterId: vera.id, x: 25, y: 25 };
    expect([vera.seat, gm].map((seat) => refusalOf(() => seat.send(move)))).toEqual([
      "cannot-move",
      null,
    ]);
  });

  test("loses their hold on a mind", () => {
    const { vera, gleb, gm, dice } = scene({ vera: GIFTED, gleb: {} });
    dice.next(totals(4, 20));
    vera.does("telepathy.contact", { targetId: gleb.id, reach: "touch" });
    expect(gm.view.all("contact")).toHaveLength(1);
    vera.does("sleep.start");
    expect(gm.view.all("contact")).toEqual([]);
  });

  test("does not finish a prayer, and is not asked how hard to try", () => {
    const { vera, gm } = scene({ vera: GIFTED });
    vera.does("prayer.offer", { wish: "Help" });
    knockOut(vera);
    gm.answer({ difficulty: 20 });
    expect(vera.card).toMatchObject({ roll: null, lines: [{ code: "prayer-dropped" }] });

    rule(vera, { awareness: "awake" });
    vera.does("psychic.use", { field: "telepathy", intent: "Help" });
    knockOut(vera);
    gm.answer({ difficulty: 10 });
    expect([gm.prompts, vera.card.roll]).toEqual([[], null]);
  });

  test("does not oppose a roll that was asked for before they fell", () => {
    const { vera, guard, gm, dice } = scene({ vera: {}, guard: { npc: true } });
    const strength = { attribute: "strength" };
    const opponent = { characterId: guard.id, test: strength };
    gm.send({ type: "check.request", characterIds: [vera.id], test: strength, opponent });
    knockOut(guard);
    dice.next(3, 4);
    vera.answers("roll");
    expect(vera.card.roll.opponent).toBeNull();
  });

  test("is not waited for: an open question is the GM's until they come round", () => {
    const { guard, vera, gm } = fight({ guard: { npc: true, weapons: ["pm"] }, vera: {} });
    const awaited = () => [vera.seat, gm].map(({ view }) => ownWaits(view).length);
    guard.shoots(vera);
    expect(awaited()).toEqual([1, 0]);
    knockOut(vera);
    expect(awaited()).toEqual([0, 1]);
    expect(vera.seat.view.all("prompt")).toMatchObject([{ seatId: null, view: null }]);
    vera.game.undo();
    expect([awaited(), vera.asked]).toEqual([[1, 0], ["defence"]]);
  });

  test("loses the turn to the blast at the round's end", () => {
    const { vera, guard, gm, dice } = fight({
      vera: { wounds: ["mortal"], agility: 5, weapons: ["offensive"] },
      guard: { npc: true },
    });
    dice.next(6, 6);
    vera.throws(guard, { fuse: "timed" });
    passRound(vera);
    expect(whoseTurn(vera)).toBe("vera");

    dice.next(totals(12, 60));
    gm.answer({ victims: [{ characterId: vera.id, metres: 0, cover: "open" }] });
    expect([vera.sheet.life, whoseTurn(vera)]).toEqual(["dead", "guard"]);
    expect(ownWaits(vera.seat.view)).toEqual([]);
  });
});
