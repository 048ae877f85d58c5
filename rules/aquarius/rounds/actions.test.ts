import { describe, expect, test } from "vitest";
import { refusalOf } from "@/rules/testing/refusal-of";
import { bearingOf } from "../positions/bearing";
import { fight } from "../attacks/testing";
import { scene } from "../testing/scene";
import { momentOf } from "./action-plan";
import { fighterIn } from "./order";
import { passRound, passTurn, whoseTurn } from "./testing";

const SHOOTER = {
  agility: 3,
  skills: { shooting: 3, dodge: 3, athletics: 2 },
  weapons: ["pm"],
  sheet: { armour: "vest" },
};
const duel = (more = {}) => fight({ vera: SHOOTER, gleb: SHOOTER, ...more }, { seed: 1 });

describe("[actions]", () => {
  test("lean out, shoot, duck back: the shot is at −2, and the turn then passes", () => {
    const { vera, gleb } = duel();
    vera.does("turn.act", { deed: "lean-out", actions: 3 });
    vera.shoots(gleb);
    gleb.standsStill();
    expect(vera.pool).toEqual(["Agility 3", "Shooting 3", "further-actions -2"]);
    expect(whoseTurn(vera)).toBe("vera");
    vera.does("turn.act", { deed: "duck-back" });
    expect(whoseTurn(vera)).toBe("gleb");
  });

  test("the number is declared once, and is at most the campaign's cap", () => {
    const { vera, gm } = duel();
    expect(refusalOf(() => vera.does("turn.act", { deed: "draw", actions: 6 }))).toBe(
      "too-many-actions",
    );
    vera.does("turn.act", { deed: "draw", actions: 5 });
    vera.does("turn.act", { deed: "other", text: "Kicks the door", actions: 2 });
    expect(fighterIn(gm.view, vera.id).tally).toMatchObject({ declared: 5, spent: 2 });
  });

  test("a check from the sheet is an action, and speech is not", () => {
    const { vera, gleb } = duel();
    vera.seat.send({ type: "chat.say", text: "Down!" });
    vera.does("check.roll", { test: { skill: "athletics" }, actions: 2 });
    expect(vera.pool).toContain("further-actions -1");
    expect(refusalOf(() => gleb.does("check.roll", { test: { skill: "dodge" } }))).toBe(
      "out-of-turn",
    );
  });

  test("a command that names its moment cannot spend a second action", () => {
    const { vera, guard } = fight({ vera: SHOOTER, guard: { npc: true } }, { seed: 1 });
    const order = { actions: 2, moment: momentOf(vera.seat.view, vera.id) };
    vera.shoots(guard, order);
    expect(refusalOf(() => vera.shoots(guard, order))).toBe("turn-moved-on");
    expect(vera.magazine).toBe(7);
  });
});

describe("[wait]", () => {
  test("those who wait go first next round, in their own order, for that round only", () => {
    const { a, b, c } = fight({ a: {}, b: {}, c: {} });
    passTurn(a);
    b.does("turn.wait");
    c.does("turn.wait");
    expect(whoseTurn(a)).toBe("b");
    passTurn(a);
    expect(whoseTurn(a)).toBe("c");
    passRound(a);
    expect(whoseTurn(a)).toBe("a");
  });

  test("defending cancels it", () => {
    const { vera, gleb, nil } = duel({ nil: SHOOTER });
    passTurn(vera);
    gleb.does("turn.wait");
    nil.shoots(gleb);
    gleb.dodges();
    expect(whoseTurn(vera)).toBe("vera");
  });

  test("it is too late after an action", () => {
    const { vera } = duel();
    vera.does("turn.act", { deed: "draw", actions: 2 });
    expect(refusalOf(() => vera.does("turn.wait"))).toBe("too-late-to-wait");
  });
});

test("[ambush] +3 to hit in the first round only, and nothing to damage", () => {
  const { vera, guard, gm, dice } = scene({ vera: SHOOTER, guard: {} }, { seed: 1 });
  gm.send({
    type: "fight.start",
    fighters: [{ characterId: vera.id, ambush: true }, { characterId: guard.id }],
  });
  const shoot = () => {
    dice.next(6, 6);
    vera.does("attack.shoot", { weaponId: "w1", targetId: guard.id });
    guard.answers({ defence: "none" });
    return [vera.card.roll.hand.dice.faces.length, vera.card.damage[0].dice.faces.length];
  };
  expect(shoot()).toEqual([9, 5]);
  passRound(vera);
  expect(shoot()).toEqual([6, 5]);
});

describe("[defence]", () => {
  test("dodge, then shoot back: both at −1", () => {
    const { vera, gleb } = duel();
    vera.shoots(gleb);
    gleb.dodges(2);
    expect(gleb.defence).toContain("further-actions -1");
    gleb.shoots(vera);
    vera.standsStill();
    expect(gleb.pool).toContain("further-actions -1");
  });

  test("a lone dodge has no penalty, and leaves no turn to take", () => {
    const { vera, gleb } = duel({ nil: {} });
    vera.shoots(gleb);
    gleb.dodges(1);
    expect(gleb.defence).toEqual(["Agility 3", "Dodge 3"]);
    expect(whoseTurn(vera)).toBe("nil");
  });

  test("one shot, then an unplanned dodge: the dodge is at −1, and so is a shot next round", () => {
    const { vera, gleb } = duel();
    vera.shoots(gleb);
    gleb.standsStill();
    gleb.shoots(vera);
    vera.dodges();
    expect(vera.defence).toContain("further-actions -1");
    vera.shoots(gleb);
    gleb.standsStill();
    expect(vera.pool).toContain("further-actions -1");
  });

  test("the k-th unplanned defence is at −(n − 1 + k), and none is offered past the cap", () => {
    const { vera, gleb, dice } = duel();
    for (let left = 3; left > 0; left--) vera.does("turn.act", { deed: "other", actions: 3 });
    const penalties = [1, 2].map(() => {
      dice.next(1, 1);
      gleb.shoots(vera, { actions: 5 });
      vera.dodges();
      return vera.defence.at(-1);
    });
    expect(penalties).toEqual(["further-actions -3", "further-actions -4"]);
    gleb.shoots(vera);
    expect(vera.card.roll.opponent).toBeNull();

    passTurn(vera);
    expect(refusalOf(() => vera.does("turn.act", { deed: "draw", actions: 4 }))).toBe(
      "too-many-actions",
    );
  });

  test("a round spent on a sprint has no defence", () => {
    const { vera, gleb } = duel();
    vera.does("turn.sprint", { metres: 20 });
    gleb.shoots(vera);
    expect(vera.asked).toEqual([]);
    expect(vera.card.roll.opponent).toBeNull();
  });

  test("an NPC dodges unasked with two actions, until its orders say otherwise", () => {
    const { vera, guard, gm } = fight(
      { vera: SHOOTER, guard: { ...SHOOTER, npc: true } },
      { seed: 1 },
    );
    vera.shoots(guard, { actions: 2 });
    expect(guard.defence).toEqual(["Agility 3", "Dodge 3", "further-actions -1"]);
    guard.does("order.set", { order: "defence", value: { defence: "ask" } });
    vera.shoots(guard);
    expect(gm.prompts.map(({ kind }) => kind)).toEqual(["defence"]);
  });

  test("the GM takes the default for an absent player, which is a dodge", () => {
    const { vera, gleb, gm } = duel();
    vera.shoots(gleb, { actions: 2 });
    expect(refusalOf(() => vera.shoots(gleb))).toBe("waiting-on-prompt");
    gm.send({ type: "prompt.default", promptId: gm.prompts[0].id });
    expect(gleb.defence).toContain("Dodge 3");
  });

  test("an answer that comes after the GM ended the turn does not end another", () => {
    const { vera, gleb } = duel({ nil: {} });
    vera.shoots(gleb);
    passTurn(vera);
    gleb.standsStill();
    expect(whoseTurn(vera)).toBe("gleb");
  });
});

describe("[movement]", () => {
  const apart = (a, b) => bearingOf(a.seat.view, a.id, b.id).metres;

  test("Agility + Athletics metres in all, less one for each further action", () => {
    const { vera, gleb } = duel();
    expect(refusalOf(() => vera.does("turn.move", { metres: 6 }))).toBe("too-far-to-go");
    vera.does("turn.move", { metres: 2, otherId: gleb.id, actions: 3 });
    expect(refusalOf(() => vera.does("turn.move", { metres: 2 }))).toBe("too-far-to-go");
    vera.does("turn.move", { metres: 1, otherId: gleb.id });
    expect([apart(vera, gleb), apart(gleb, vera)]).toEqual([7, 7]);
  });

  test("a sprint covers four times the sum, wounded or not, and is the only action", () => {
    const { vera, gleb } = fight({ vera: { ...SHOOTER, wounds: ["heavy"] }, gleb: SHOOTER });
    expect(refusalOf(() => vera.does("turn.sprint", { metres: 21 }))).toBe("too-far-to-go");
    vera.does("turn.sprint", { metres: 20, otherId: gleb.id, away: true });
    expect(apart(vera, gleb)).toBe(30);
    gleb.does("turn.act", { deed: "draw", actions: 2 });
    expect(refusalOf(() => gleb.does("turn.sprint", { metres: 1 }))).toBe("needs-whole-round");
  });

  test("closing in stops within reach", () => {
    const { vera, gleb } = duel();
    vera.does("turn.sprint", { metres: 20, otherId: gleb.id });
    expect(apart(vera, gleb)).toBe(1);
  });
});
