import { describe, expect, test } from "vitest";
import { both } from "@/rules/core/localized";
import { refusalOf } from "@/rules/testing/refusal-of";
import { totals } from "@/rules/testing/scripted-dice";
import { fight } from "../attacks/testing";
import { DRIVER, startPursuit } from "../chase/testing";
import { cards } from "../checks/card";
import { scatters } from "../grenades/grenade";
import { passRound, passTurn, whoseTurn } from "../rounds/testing";
import { ritualsIn } from "../supernatural/ritual-list";
import { scene } from "../testing/scene";
import { bearingOf } from "./bearing";
import { onMap } from "./testing";

const ARMED = { agility: 3, skills: { athletics: 2, shooting: 2 }, weapons: ["ak47", "offensive"] };
const FOE = { ...ARMED, npc: true };
const DYING = { wounds: ["mortal"] };
const apart = (a, b) => bearingOf(a.seat.view, a.id, b.id).metres;
const aid = (helper, { id }) => refusalOf(() => helper.does("dying.aid", { patientId: id }));
const caught = (gm) =>
  Object.fromEntries(
    gm.prompts
      .find(({ kind }) => kind === "blast")
      .view.suggested.map(({ characterId, metres }) => [
        gm.view.find("character", characterId).name,
        metres,
      ]),
  );

describe("[movement] on the plane", () => {
  test("a move changes the distance to everyone", () => {
    const { vera, gleb, guard, dog } = fight({ vera: ARMED, gleb: {}, guard: FOE, dog: FOE });
    vera.does("turn.move", { metres: 4, otherId: guard.id });
    expect([guard, dog, gleb].map((other) => apart(vera, other))).toEqual([6, 6, 4]);
    expect(apart(gleb, guard)).toBe(10);
    expect(vera.seat.view.one("field").lines[`${guard.id}>${vera.id}`].metres).toBe(6);
  });

  test("a friendly NPC starts with the party, and one who changes sides stays put", () => {
    const { vera, guard, ally, gm } = scene(
      { vera: { ...ARMED, agility: 5 }, guard: FOE, ally: FOE },
      { seed: 1 },
    );
    gm.send({ type: "character.update", characterId: ally.id, stance: "friendly" });
    const fighters = [vera, guard, ally].map(({ id }) => ({ characterId: id }));
    gm.send({ type: "fight.start", fighters, metres: 10 });
    vera.does("turn.move", { metres: 4, otherId: guard.id });
    expect([apart(vera, guard), apart(vera, ally)]).toEqual([6, 4]);
    gm.send({ type: "character.update", characterId: guard.id, stance: "friendly" });
    expect(apart(vera, guard)).toBe(6);
  });

  test("coming up to one foe is not coming up to all", () => {
    const { vera, guard, dog } = fight({ vera: ARMED, guard: FOE, dog: FOE });
    vera.does("turn.sprint", { metres: 20, otherId: guard.id });
    expect([apart(vera, guard), apart(vera, dog)]).toEqual([1, 3]);
  });

  test("a correction is between two, and the next move starts from it", () => {
    const cast = { vera: ARMED, guard: FOE, dog: FOE, gleb: {} };
    const { vera, guard, dog, gleb } = fight(cast, { seed: 1 });
    vera.strikes(guard, { weaponId: undefined });
    expect([apart(vera, guard), apart(vera, dog)]).toEqual([1, 10]);
    guard.does("turn.move", { metres: 2, otherId: vera.id, away: true });
    expect([apart(vera, guard), apart(gleb, guard)]).toEqual([3, 12]);
  });

  test("the GM's distance for a fighter is from where the other side is now", () => {
    const { vera, guard } = fight({ vera: ARMED, guard: FOE });
    vera.does("turn.move", { metres: 4, otherId: guard.id });
    guard.isPlaced({ metres: 20 });
    expect(apart(vera, guard)).toBe(20);
  });
});

describe("[grenade-fuse] on the plane", () => {
  test("the thrower's move takes only the thrower from the blast", () => {
    const defensive = { ...ARMED, agility: 5, weapons: ["defensive"] };
    const { vera, guard, gm, dice } = fight({ vera: defensive, guard: FOE });
    dice.next(totals(6, 8), 4);
    vera.throws(guard, { fuse: "timed", actions: 2 });
    vera.does("turn.move", { metres: 6, otherId: guard.id, away: true });
    passTurn(vera);
    expect(caught(gm)).toEqual({ guard: 2, vera: 14 });
  });

  test("an ally who sprints up to the target is caught", () => {
    const { vera, gleb, guard, gm, dice } = fight({ vera: ARMED, gleb: ARMED, guard: FOE });
    dice.next(totals(5, 7), 1);
    vera.throws(guard, { fuse: "timed" });
    gleb.does("turn.sprint", { metres: 20, otherId: guard.id });
    passTurn(vera);
    expect(caught(gm)).toEqual({ guard: 3, gleb: 4 });
  });

  test("so is one who sprints up to a bystander", () => {
    const cast = { vera: ARMED, gleb: ARMED, guard: FOE, dog: FOE };
    const { vera, gleb, guard, dog, gm, dice } = fight(cast);
    dice.next(totals(5, 10));
    vera.throws(guard, { fuse: "timed" });
    gleb.does("turn.sprint", { metres: 20, otherId: dog.id });
    passRound(vera);
    expect(caught(gm)).toEqual({ guard: 0, dog: 3, gleb: 3.2, vera: 10 });
  });

  test.each([
    [1, 8.1],
    [2, 8.9],
    [6, 8.9],
  ])("a sprint aside gets away from one that fell towards %i", (direction, metres) => {
    const { vera, guard, gm, dice } = fight({ vera: ARMED, guard: FOE });
    dice.next(totals(5, 9), direction);
    vera.throws(guard, { fuse: "timed" });
    guard.does("turn.sprint", { metres: 8 });
    expect(caught(gm).guard).toBe(metres);
  });

  test("when the fight ends, the default hurts those who were listed", () => {
    const { vera, guard, dog, gm, dice } = fight({ vera: ARMED, guard: FOE, dog: FOE });
    gm.send({ type: "field.update", metres: 25 });
    dice.next(totals(5, 25));
    vera.throws(guard, { fuse: "timed" });
    gm.send({ type: "fight.end" });
    expect(caught(gm)).toEqual({ guard: 0, dog: 3 });
    dice.next(totals(12, 26), totals(8, 16));
    gm.send({ type: "prompt.default", promptId: gm.prompts[0].id });
    expect([guard.wounds, dog.wounds, vera.wounds]).toEqual([["heavy"], ["light"], []]);
  });
});

describe("on a map", () => {
  function underGrenade() {
    const made = fight({ vera: ARMED, guard: FOE });
    const mapId = onMap(made.gm, [made.vera, 0], [made.guard, 15]);
    made.dice.next(totals(5, 15));
    made.vera.throws(made.guard, { fuse: "timed" });
    return { ...made, to: { mapId, x: 30 * 50, y: 500 } };
  }

  test("[movement] a sprint carries the token out of the blast, and undo carries it back", () => {
    const { vera, guard, game, to } = underGrenade();
    expect(refusalOf(() => guard.does("turn.sprint", { metres: 14, to }))).toBe("too-far-to-go");
    guard.does("turn.sprint", { metres: 15, to });
    expect([guard.wounds, whoseTurn(vera), apart(vera, guard)]).toEqual([[], "vera", 30]);
    game.undo();
    expect(apart(vera, guard)).toBe(15);
  });

  test("[movement] with no place named, a live grenade waits for the token to be dragged", () => {
    const { vera, guard, to } = underGrenade();
    guard.does("turn.sprint", { metres: 15 });
    expect(whoseTurn(vera)).toBe("guard");
    guard.does("token.move", to);
    passTurn(vera);
    expect([guard.wounds, whoseTurn(vera)]).toEqual([[], "vera"]);
  });

  test("a correction holds until a token moves", () => {
    const { vera, guard, gm } = fight({ vera: ARMED, guard: FOE }, { seed: 1 });
    const mapId = onMap(gm, [vera, 0], [guard, 15]);
    vera.shoots(guard, { metres: 22 });
    expect(apart(guard, vera)).toBe(22);
    guard.does("token.move", { mapId, x: 16 * 50, y: 500 });
    expect(apart(guard, vera)).toBe(16);
  });

  test("a foe whose token is hidden cannot be attacked by players until it shows", () => {
    const { vera, guard, gm } = fight({ vera: ARMED, guard: FOE }, { seed: 1 });
    const mapId = onMap(gm, [vera, 0], [guard, 30]);
    guard.does("token.hide", { mapId, hidden: true });
    expect(refusalOf(() => vera.shoots(guard))).toBe("out-of-sight");
    expect(refusalOf(() => vera.throws(guard))).toBe("out-of-sight");
    guard.does("token.hide", { mapId, hidden: false });
    vera.shoots(guard);
    expect(vera.card.title.params.metres).toBe(30);
  });
});

describe.each([
  ["a hidden foe", { hidden: true }],
  ["a foe whose token is hidden", {}],
])("no number shows where %s is", (_, sketch) => {
  function ambush() {
    const made = fight({ lurker: { ...FOE, ...sketch }, vera: ARMED }, { seed: 1 });
    const mapId = onMap(made.gm, [made.vera, 0]);
    const places = [{ characterId: made.lurker.id, x: 28.6 * 50, y: 500 }];
    made.gm.send({ type: "token.place", mapId, places, hidden: !sketch.hidden });
    return made;
  }

  test("in a shot, or in its correction", () => {
    const { lurker, vera, gm } = ambush();
    lurker.shoots(vera, { metres: 31.7 });
    expect(gm.latest(cards).title.params.metres).toBe(31.7);
    expect(vera.card.title.params.metres).toBe("hidden");
    expect(vera.seat.traffic).not.toMatch(/28\.6|31\.7/);
  });

  test("in a throw: not its difficulty, its total or its miss", () => {
    const { lurker, vera, gm, dice } = ambush();
    dice.next(totals(5, 12), 1);
    lurker.throws(vera, { fuse: "timed" });
    expect(gm.latest(scatters)).toMatchObject({ off: 17, metres: 28.6 });
    expect([vera.card.roll, vera.seat.latest(scatters)]).toEqual([null, undefined]);
    expect(vera.seat.view.all("grenade")).toMatchObject([
      { aim: null, scatter: null, place: null },
    ]);
    expect(vera.seat.traffic).not.toMatch(/28\.6|"difficulty":29|"off"/);
  });

  test("in a blast that catches them", () => {
    const { vera, gm, dice } = ambush();
    passTurn(vera);
    dice.next(totals(5, 30));
    vera.throws(null, { at: { mapId: gm.view.all("map")[0].id, x: 24 * 50, y: 500 } });
    expect(gm.latest(cards).damage).toHaveLength(1);
    expect(vera.seat.traffic).not.toContain("4.6");
  });
});

describe("[stabilise] in a fight", () => {
  test("needs the helper beside the patient", () => {
    const { vera, gleb, guard } = fight({ vera: ARMED, gleb: DYING, guard: FOE }, { seed: 1 });
    vera.does("turn.move", { metres: 5, otherId: guard.id });
    passRound(vera);
    expect(aid(vera, gleb)).toBe("too-far-to-help");
    vera.does("turn.move", { metres: 4, otherId: gleb.id, actions: 2 });
    expect(aid(vera, gleb)).toBeNull();
  });
});

test("[ritual-preparation] in a fight a helper must be within 10 m, when asked and when helping", () => {
  const mage = { skills: { magic: 1 } };
  const { mark, olga, gm } = fight({ mark: mage, olga: mage, guard: FOE });
  const words = both("Hold it", "Держать");
  const elements = [{ text: words, helper: true }];
  const numbers = { difficulty: 5, learning: 5, disharmony: 5 };
  const ritual = { name: words, effect: words, sideEffect: words, elements, ...numbers };
  gm.send({ type: "ritual.save", ritual });
  const ritualId = ritualsIn(gm.view).at(-1).id;
  gm.send({ type: "sheet.update", characterId: mark.id, edit: { rituals: [ritualId] } });
  mark.does("ritual.start", { ritualId });
  const riteId = gm.view.all("rite")[0].id;
  const ask = () => mark.seat.send({ type: "ritual.ask", riteId, element: 0, helperId: olga.id });
  ask();
  olga.isPlaced({ metres: 21 });
  expect([refusalOf(() => olga.answers("help")), refusalOf(ask)]).toEqual([
    "too-far-to-help",
    "too-far-to-help",
  ]);
  olga.isPlaced({ metres: 20 });
  expect(refusalOf(() => olga.answers("help"))).toBeNull();
});

describe("[chase-passengers]", () => {
  function convoy() {
    const made = scene(
      {
        gleb: DRIVER,
        vera: ARMED,
        nil: DYING,
        hunter: { ...DRIVER, npc: true },
        thug: { ...DYING, npc: true },
        laggard: { ...DRIVER, npc: true },
      },
      { seed: 1 },
    );
    startPursuit({
      quarry: { driver: made.gleb, passengers: [made.vera, made.nil] },
      pursuers: [
        { driver: made.hunter, passengers: [made.thug], gap: 12 },
        { driver: made.laggard, gap: 190, speed: 50 },
      ],
    });
    while (whoseTurn(made.vera) !== "vera") passTurn(made.vera);
    return made;
  }

  test("a pursuer who was left behind is as far off as the gap", () => {
    const { vera, laggard } = convoy();
    expect(bearingOf(vera.seat.view, vera.id, laggard.id)).toEqual({
      on: "road",
      metres: 200,
      cover: "car-body",
    });
  });

  test("a passenger cannot walk, and helps only those in the same vehicle", () => {
    const { vera, nil, thug } = convoy();
    expect(refusalOf(() => vera.does("turn.sprint", { metres: 5 }))).toBe("aboard");
    expect([aid(vera, thug), aid(vera, nil)]).toEqual(["not-riding-together", null]);
  });

  test.each([{ type: "chase.end", outcome: "caught" }, { type: "chase.clear" }])(
    "a grenade finds a crew together and behind the bodywork, even at $type",
    (ending) => {
      const { vera, hunter, thug, gm, dice } = convoy();
      dice.next(totals(4, 20));
      vera.does("grenade.throw", { weaponId: "w2", targetId: hunter.id, fuse: "timed" });
      gm.send(ending);
      expect(gm.prompts[0].view.suggested).toEqual(
        [hunter, thug].map(({ id }) => ({ characterId: id, metres: 0, cover: "car-body" })),
      );
    },
  );
});
