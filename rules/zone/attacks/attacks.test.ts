import { describe, expect, test } from "vitest";
import { refusalOf } from "@/rules/testing/refusal-of";
import { fight } from "../testing/scene";
import { attackCards } from "./card";

const duel = (vera, dog = {}) => fight({ vera, dog: { npc: true, ...dog } });
const totals = ({ attack }) => attack.dice.map(({ total }) => total);

describe("[allowance]", () => {
  test.each([
    [[], 1, 2],
    [["knife"], 1, 2],
    [["machete"], 1, 1],
    [["sledgehammer"], 1, 1],
    [["pm"], 1, 2],
    [["sawn-off"], 1, 2],
    [["pump"], 1, 2],
    [["kedr"], 2, 3],
    [["ak74"], 3, 5],
    [["pkm"], 5, 10],
    [["svd"], 1, 1],
  ])("%j allows %i–%i", (weapons, least, most) => {
    const { vera, dog, dice } = duel({ weapons });
    expect(refusalOf(() => vera.attacks(dog, most + 1))).toBe("allowance");
    expect(refusalOf(() => vera.attacks(dog, least - 1))).toBe(
      least > 1 ? "allowance" : "too-small",
    );
    dice.next(Array(most).fill(2));
    vera.attacks(dog, most);
    expect(vera.attack.dice).toHaveLength(most);
  });

  test("an assault rifle asked for 6 rounds is refused, naming 3–5", () => {
    const { vera, dog } = duel({ weapons: ["ak74"] });
    expect(() => vera.attacks(dog, 6)).toThrow(
      expect.objectContaining({ params: expect.objectContaining({ least: 3, most: 5 }) }),
    );
    expect([vera.magazine, vera.fighter.attack]).toEqual([30, true]);
  });
});

describe("[shot]", () => {
  test("two single shots are d20 + Agility each, with no penalty", () => {
    const { vera, dog, dice } = duel({ agility: 14, strength: 20, weapons: ["pm"] });
    dice.next(5, 5);
    vera.attacks(dog, 2);
    expect([totals(vera), vera.magazine]).toEqual([[7, 7], 6]);
  });
});

describe("[burst]", () => {
  test("Agility 14, four rounds, faces 12, 9, 19, 1 against a dodge of 11", () => {
    const { vera, dog, dice } = duel({ agility: 14, weapons: ["ak74"] });
    dice.next([12, 9, 19, 1], 11);
    vera.attacks(dog, 4);

    expect(totals(vera)).toEqual([14, 10, 19, 0]);
    expect(vera.attack.hits).toEqual([true, false, true, false]);
    expect(vera.attack.dice.map(({ die }) => die.critical)).toEqual([
      null,
      null,
      "success",
      "failure",
    ]);
    expect(vera.attack.defence).toEqual({ guard: "dodge", roll: { total: 11, die: null } });
    expect(vera.magazine).toBe(26);
  });

  test("a campaign can keep the penalty at −1", () => {
    const { vera, dog, dice, houseRule } = duel({ weapons: ["ak74"] });
    houseRule("fights", { burstPenalty: "flat" });
    dice.next(5, 5, 5, 5);
    vera.attacks(dog, 4);
    expect(totals(vera)).toEqual([5, 4, 4, 4]);
  });
});

describe("[melee]", () => {
  test("each strike is d20 + Strength", () => {
    const { vera, dog, dice } = duel({ strength: 16, agility: 4, weapons: ["knife"] });
    dice.next(3, 4);
    vera.attacks(dog, 2);
    expect(totals(vera)).toEqual([6, 7]);
  });

  test("a special attack is unarmed, and replaces both strikes", () => {
    const { vera, dog, dice } = duel({ weapons: ["knife"] });
    expect(refusalOf(() => vera.attacks(dog, 1, { special: true }))).toBe("special-attack");
    expect(refusalOf(() => vera.attacks(dog, 2, { weaponId: null, special: true }))).toBe(
      "special-attack",
    );
    dice.next(3);
    vera.attacks(dog, 1, { weaponId: null, special: true });
    expect([vera.attack.mode, vera.fighter.attack]).toEqual(["special", false]);
  });
});

describe("[ammunition]", () => {
  function nearlyEmpty(loaded) {
    const made = duel({ weapons: ["ak74"] });
    made.vera.isRuled("weapon.update", { weaponId: made.vera.sheet.drawn, loaded, spare: 7 });
    return made;
  }

  test("a burst under the minimum is allowed only to empty the magazine", () => {
    const { vera, dog, dice } = nearlyEmpty(2);
    expect([1, 3].map((count) => refusalOf(() => vera.attacks(dog, count)))).toEqual([
      "allowance",
      "out-of-rounds",
    ]);
    dice.next(2, 2);
    vera.attacks(dog, 2);
    expect(vera.magazine).toBe(0);
  });

  test("an empty weapon is reloaded from the spare rounds, for the action", () => {
    const { vera, dog } = nearlyEmpty(0);
    expect(refusalOf(() => vera.attacks(dog, 3))).toBe("out-of-rounds");
    vera.acts({ deed: "reload", weaponId: vera.sheet.drawn });
    expect([vera.sheet.weapons[0], vera.fighter.action]).toMatchObject([
      { loaded: 7, spare: 0 },
      false,
    ]);
  });

  test("a broken weapon does not fire", () => {
    const { vera, dog } = duel({ weapons: ["pm"] });
    vera.isRuled("weapon.update", { weaponId: vera.sheet.drawn, broken: true });
    expect(refusalOf(() => vera.attacks(dog, 1))).toBe("weapon-broken");
  });
});

describe("[grenade]", () => {
  function thrown(face) {
    const made = fight({ vera: { agility: 14, grenades: 1 }, gleb: {}, dog: { npc: true } });
    made.dice.next(face);
    made.vera.does("grenade.throw", { turnId: made.vera.fighter.turnId, aimedIds: [made.dog.id] });
    return made;
  }
  const offered = (gm) => gm.prompts.map(({ characterId }) => characterId);

  test("it is the turn's attack; the GM names the target, and who is hit", () => {
    const { vera, gleb, gm } = thrown(11);
    expect([vera.check.outcome, vera.sheet.grenades, vera.fighter.attack]).toEqual([
      "pending",
      0,
      false,
    ]);
    gm.answer({ target: 14, victimIds: [gleb.id] });
    expect(vera.check).toMatchObject({ roll: { total: 13 }, target: 14, outcome: "failure" });
    expect(offered(gm)).toEqual([gleb.id]);
  });

  test.each([
    [8, 1],
    [7, 0],
  ])("by default a face of %i catches %i of those aimed at", (face, caught) => {
    const { gm } = thrown(face);
    gm.send({ type: "prompt.default", promptId: gm.prompts[0].id });
    expect(offered(gm)).toHaveLength(caught);
  });

  test("there has to be one to throw", () => {
    const { vera } = duel({});
    expect(refusalOf(() => vera.does("grenade.throw", { turnId: vera.fighter.turnId }))).toBe(
      "no-grenades",
    );
  });
});

describe("[narration]", () => {
  test("the player sees the roll, and may say what they like, but only the GM changes the NPC", () => {
    const { vera, dog, dice } = duel({ weapons: ["knife"] });
    dice.next(20, 2);
    vera.attacks(dog, 1);
    vera.seat.send({ type: "chat.say", text: "It sinks to the ground." });
    const attempts = [
      () => vera.seat.send({ type: "condition.set", characterId: dog.id, condition: "dead" }),
      () => vera.seat.send({ type: "story.set", characterId: dog.id, story: "Dead." }),
    ];
    expect(attempts.map(refusalOf)).toEqual(["gm-only", "not-your-character"]);
    expect([vera.attack.hits, dog.wounds, dog.sheet.condition]).toEqual([[true], [], "able"]);
  });
});

describe("[gm-ruling] on an attack", () => {
  function wounded() {
    const made = duel({ weapons: ["pm"] });
    const before = made.game.undoable();
    made.dice.next([15, 4], 5, 9);
    made.vera.attacks(made.dog, 2);
    made.gm.answer({ dice: 1 });
    return { ...made, before };
  }

  test("changing the hits takes the wounds back and offers new ones; the rounds stay spent", () => {
    const { vera, dog, gm } = wounded();
    gm.send({
      type: "attack.overrule",
      entryId: gm.entries(attackCards)[0].id,
      hits: [true, true],
    });
    expect([dog.wounds, vera.magazine, totals(vera), vera.attack.ruled]).toEqual([
      [],
      6,
      [15, 4],
      true,
    ]);
    expect(gm.prompts).toMatchObject([{ view: { hits: 2 } }]);
  });

  test("one undo takes back the shots, the defence and the wound", () => {
    const { game, before } = wounded();
    game.undo();
    expect(game.undoable()).toEqual(before);
  });
});
