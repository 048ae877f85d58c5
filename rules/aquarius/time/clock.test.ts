import { describe, expect, test, vi } from "vitest";
import { refusalOf } from "@/rules/testing/refusal-of";
import { seededDice } from "@/rules/testing/scripted-dice";
import { passRound, skirmish } from "../rounds/testing";
import { scene } from "../testing/scene";
import { nextMorning, timeOfDay, YEAR } from "./calendar";
import { forecast } from "./forecast";
import { NEEDS } from "./needs";
import { summaries } from "./summary";
import { befalls, skip, timeAt, wait } from "./testing";
import { DAY, HOUR, MINUTE, WEEK } from "./units";

describe("[clock]", () => {
  test("a round is three seconds, and everyone sees the time", () => {
    const { vera } = skirmish({ vera: {} });
    passRound(vera);
    expect(timeOfDay(vera.seat.view.one("clock").now, true)).toBe("09:00:03");
  });

  test("two GMs pressing together move it once", () => {
    const { gm, game } = scene({});
    const other = game.seat("Other", "gm");
    const from = timeAt({ game });
    const morning = { type: "clock.advance", from, seconds: nextMorning(gm.view) - from };
    gm.send(morning);
    expect(refusalOf(() => other.send(morning))).toBe("clock-moved");
    expect(timeAt({ game })).toBe(DAY + 8 * HOUR);
  });

  test.each([
    [-60, "time-runs-forward"],
    [0, "time-runs-forward"],
    [101 * YEAR, "span-too-long"],
  ])("a span of %s seconds is refused", (seconds, code) => {
    expect(refusalOf(() => skip(scene({}), seconds))).toBe(code);
  });

  test("luck returns at midnight", () => {
    const { vera } = scene({ vera: { luck: 3, sheet: { luck: 1 } } });
    skip(vera, 15 * HOUR - 1);
    expect(vera.sheet.luck).toBe(1);
    skip(vera, 1);
    expect([vera.sheet.luck, vera.seat.latest(summaries).luckReturned]).toEqual([3, true]);
  });

  test("it stops at a check, and only the GM sees where it was heading", () => {
    const { vera, gm, dice } = scene({ vera: { endurance: 5, wounds: ["mortal"] } });
    dice.next(6, 6);
    wait(vera, HOUR);
    expect(gm.view.one("clock")).toEqual({
      now: 9 * HOUR + MINUTE,
      heading: 10 * HOUR,
      sceneId: "only",
    });
    expect(vera.seat.view.one("clock").heading).toBeNull();
    gm.send({ type: "clock.halt" });
    expect(gm.view.one("clock").heading).toBeNull();
  });

  test("the GM sees beforehand what will fall due", () => {
    const { vera, gm } = scene({
      vera: { wounds: ["light"], luck: 2, sheet: { luck: 0 } },
      gleb: { endurance: 5, wounds: ["mortal"] },
      nil: {},
    });
    const now = timeAt(vera);
    const { characters, luckAt, firstRoll } = forecast([gm.view], now + 4 * WEEK);
    expect(characters.map(({ character, omens }) => [character.name, omens])).toMatchObject([
      ["gleb", [{ kind: "dying", at: now + 60, count: 40320, chance: expect.closeTo(35 / 36) }]],
      ["vera", [{ kind: "healing", at: now + 2 * WEEK, count: 2, chance: null }]],
    ]);
    expect([luckAt, firstRoll.at]).toEqual([DAY, now + MINUTE]);
  });

  test("a year for fifty is one entry and one undo", () => {
    const sketch = { npc: true, wounds: ["heavy", "light", "scratch"], sheet: { confidence: 1 } };
    const cast = Object.fromEntries(Array.from({ length: 50 }, (_, n) => [`foe ${n}`, sketch]));
    const { game, gm } = scene(cast);
    const [before, entries] = [game.undoable(), game.log.size];

    skip({ game }, YEAR);
    expect(game.log.size).toBe(entries + 1);
    expect(gm.latest(summaries).stories.map(({ end }) => end)).toEqual(Array(50).fill("healed"));
    game.undo();
    expect(game.undoable()).toEqual(before);
  });

  test("the summary keeps the hidden and the inward to their owners", () => {
    const { vera, lurker, asya } = scene(
      {
        vera: {},
        asya: { skills: { "psychic:telepathy": 1 }, sheet: { confidence: 1 } },
        lurker: { npc: true, hidden: true, wounds: ["mortal"] },
      },
      { seed: 2 },
    );
    skip(vera, WEEK);
    expect(vera.seat.latest(summaries).stories).toEqual([]);
    expect(asya.seat.latest(summaries).stories).toHaveLength(1);
    expect(vera.seat.traffic).not.toMatch(new RegExp(`lurker|${lurker.id}`));
  });

  test("a round does not go through the sheets", () => {
    const { gm, game } = skirmish({ vera: { wounds: ["light"] } });
    const listing = vi.spyOn(game.store, "all");
    // With nobody seated, the test's own snapshots list nothing.
    game.sitters.length = 0;
    gm.send({ type: "turn.end", turnId: gm.view.one("fight").turnId });
    expect(listing).toHaveBeenCalledWith("alarm");
    expect(listing).not.toHaveBeenCalledWith("character");
  });
});

/** A party with every kind of trouble, the same for the same seed. */
function troubled(seed) {
  const chance = seededDice(seed);
  const pick = (list) => list[chance.roll(list.length) - 1];
  const sketch = () => ({
    endurance: chance.roll(6),
    confidence: 4,
    luck: 2,
    skills: { medicine: chance.roll(3) },
    wounds: [pick(["scratch", "light", "heavy", "mortal"]), pick(["scratch", "light", "heavy"])],
    sheet: { confidence: chance.roll(4), luck: 0 },
  });
  const { game, a, b, c, d } = scene(
    { a: sketch(), b: sketch(), c: sketch(), d: sketch() },
    { seed },
  );
  const party = [a, b, c, d];
  for (const player of party) {
    pick(party).does("treatment.start", { patientId: player.id });
    const trouble = pick([...NEEDS, "fire", "acid", "none", "none"]);
    if (NEEDS.includes(trouble)) befalls(player, "hazard.deprive", { need: trouble });
    else if (trouble !== "none") befalls(player, `hazard.${trouble}`, { dice: chance.roll(4) });
  }
  return { game, party, chance };
}

function outcome({ game, party }) {
  const sheets = party.map(({ sheet }) => ({
    ...sheet,
    wounds: sheet.wounds.map(({ id, ...wound }) => wound),
  }));
  const cares = party.map(({ id }) => game.gm.view.find("care", id));
  return { sheets, cares, now: timeAt({ game }), nextDie: game.dice.roll(1000) };
}

/** Goes on if the clock stopped at its limit of events. */
function skipWhole(table, seconds) {
  const until = timeAt(table) + seconds;
  while (timeAt(table) < until) skip(table, until - timeAt(table));
}

test.each(Array.from({ length: 25 }, (_, seed) => seed))(
  "[clock] a span at once or in pieces gives the same result for the same dice (seed %i)",
  (seed) => {
    const [whole, pieces] = [troubled(seed), troubled(seed)];
    const units = [1, 3, MINUTE, HOUR, DAY, WEEK];
    const spans = Array.from({ length: 12 }, (_, n) => units[n >> 1] * pieces.chance.roll(6));
    for (const span of spans) skipWhole(pieces, span);
    skipWhole(
      whole,
      spans.reduce((a, b) => a + b),
    );
    expect(outcome(pieces)).toEqual(outcome(whole));
  },
);
