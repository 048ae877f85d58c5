import { describe, expect, test } from "vitest";
import { Floor } from "@/rules/core/map/testing";
import { refusalOf } from "@/rules/testing/refusal-of";
import { figureIn } from "../characters/cast";
import { fight, scene } from "../testing/scene";
import { contests } from "./contest";
import { fightIn } from "./lookup";

const initiatives = (seat) =>
  fightIn(seat.view).groups.map(({ side, initiative }) => [side, initiative]);

describe("[initiative]", () => {
  test("each side rolls once with its best Agility, and the higher acts first, in any order", () => {
    const { vera, dice, startFight, acting } = scene({
      vera: { agility: 8 },
      gleb: { agility: 16 },
      dog: { npc: true, agility: 12 },
    });
    dice.next(10, 11);
    startFight();
    expect(initiatives(vera.seat)).toEqual([
      ["party", 13],
      ["foes", 12],
    ]);
    expect(acting()).toEqual(["vera", "gleb"]);
    expect(vera.seat.latest(contests).rows[1]).toMatchObject({
      actor: null,
      roll: { total: 12, die: null },
    });
  });

  test("a tie is rerolled until it breaks", () => {
    const { dice, startFight, acting } = scene({ vera: {}, dog: { npc: true } });
    dice.next([9, 9], [4, 4], [2, 3]);
    startFight();
    expect([acting(), dice.queued]).toEqual([["dog"], []]);
  });

  test("a campaign can roll for each character, and a newcomer leaves the tied in their order", () => {
    const { vera, gleb, dog, cat, gm, dice, houseRule, startFight } = scene({
      vera: {},
      gleb: {},
      dog: { npc: true },
      cat: { npc: true },
    });
    houseRule("fights", { initiative: "character" });
    dice.next([12, 12, 15], [3, 8], 12);
    startFight({ foes: [dog.id] });
    gm.send({ type: "fight.add", characterIds: [cat.id], side: "foes" });
    expect(fightIn(gm.view).fighters.map(({ id }) => id)).toEqual([
      dog.id,
      gleb.id,
      vera.id,
      cat.id,
    ]);
  });

  test("there is one fight at a time, and nobody is on both sides", () => {
    const { vera, dice, startFight } = scene({ vera: {}, dog: { npc: true } });
    expect(refusalOf(() => startFight({ foes: [vera.id] }))).toBe("both-sides");
    dice.next(5, 6);
    startFight();
    expect(refusalOf(startFight)).toBe("fight-running");
  });
});

describe("[surprise]", () => {
  test("the surprised side does not roll and goes last, even after a roll of 1", () => {
    const { vera, dice, startFight, acting } = scene({
      vera: { agility: 25 },
      dog: { npc: true, agility: 0 },
    });
    dice.next(1);
    startFight({ ambush: { by: "foes", spot: false } });
    expect(initiatives(vera.seat)).toEqual([
      ["foes", -4],
      ["party", null],
    ]);
    expect([acting(), vera.fighter.action]).toEqual([["dog"], true]);
  });
});

describe("[spot-ambush]", () => {
  const cast = { vera: { intellect: 14 }, gleb: {}, shade: { npc: true, hidden: true } };

  test("one success against 15 warns the whole side, and shows the ambushers", () => {
    const { gleb, shade, dice, startFight, acting } = scene(cast);
    dice.next([13, 2], [9, 8]);
    startFight({ ambush: { by: "foes" } });
    expect(acting()).toEqual(["vera", "gleb"]);
    expect(figureIn(gleb.seat.view, shade.id).name).toBe("shade");
  });

  test("if all fall short they are surprised, and the ambushers stay hidden", () => {
    const { gleb, shade, dice, startFight, acting } = scene(cast);
    dice.next([12, 14], 8);
    startFight({ ambush: { by: "foes" } });
    expect(acting()).toEqual(["shade"]);
    expect(gleb.seat.traffic).not.toMatch(new RegExp(`"shade"|${shade.id}`));
  });

  test("foes can spot the party's ambush", () => {
    const { dice, startFight, acting } = scene({ vera: {}, dog: { npc: true } });
    dice.next(15, [3, 4]);
    startFight({ ambush: { by: "party" } });
    expect(acting()).toEqual(["dog"]);
  });
});

describe("[prey]", () => {
  function hunt(dog = {}) {
    const made = scene({
      vera: { charisma: 16 },
      gleb: { charisma: 6 },
      asya: {},
      dog: { npc: true, mindless: true, ...dog },
    });
    // Initiative; Charisma totals of 8, 8 and 15; the reroll of the tie.
    made.dice.next([10, 5], [5, 10, 15], [10, 10]);
    made.startFight();
    return { ...made, prey: (seat = made.vera.seat) => fightIn(seat.view).preyId };
  }

  test("the lowest Charisma roll is attacked, ties reroll, and the next follows when the prey falls", () => {
    const { vera, gleb, prey } = hunt();
    expect(prey()).toBe(gleb.id);
    gleb.isRuled("wound.add", { severity: "mortal" });
    expect(prey()).toBe(vera.id);
  });

  test("thinking enemies call for no roll", () => {
    const { gm } = fight({ vera: {}, bandit: { npc: true } });
    expect(gm.entries(contests).map(({ view }) => view.test)).toEqual(["initiative"]);
  });

  test("a hidden hunter picks its prey in secret", () => {
    const { vera, gleb, gm, prey } = hunt({ hidden: true });
    expect([prey(), prey(gm)]).toEqual([null, gleb.id]);
    expect(vera.seat.latest(contests).test).toBe("initiative");
  });

  test("a hunter who falls in the fog still hunts, for all that the party knows", () => {
    const { vera, gleb, dog, gm, prey } = hunt();
    const floor = new Floor(gm);
    const doorId = floor.twoRooms();
    const door = (open) => floor.send({ type: "door.set", doorId, open });
    floor.move(vera.id, [5.5, 5.5]);
    floor.move(dog.id, [15.5, 5.5]);
    door(true);
    floor.send({ type: "map.update", fog: true });
    door(false);
    dog.isRuled("wound.add", { severity: "mortal" });
    expect([prey(), prey(gm)]).toEqual([gleb.id, null]);
    door(true);
    expect(prey()).toBeNull();
  });

  test("the GM can name another", () => {
    const { asya, prey } = hunt();
    asya.isRuled("prey.set");
    expect(prey()).toBe(asya.id);
  });
});
