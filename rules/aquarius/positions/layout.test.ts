import { describe, expect, test } from "vitest";
import { Game } from "@/rules/testing/game";
import { totals } from "@/rules/testing/scripted-dice";
import { aquarius } from "..";
import { Combatant } from "../attacks/testing";
import { figuresIn } from "../characters/figures";
import { passRound, passTurn } from "../rounds/testing";
import { bearingOf } from "./bearing";
import { ontoPlane } from "./layout";
import stored from "./live-grenade-0.1.0.json";
import { PLAIN_SPOT } from "./spot";

/**
 * As release 0.1.0 wrote it, less the rule tables: a fight at 10 m, with the dog at 40 behind a
 * door. Vera's timed grenade has fallen 2 m short of the guard, and she has drawn back 6 m.
 */
function reopened() {
  const old = new Game(aquarius);
  old.seat("vera");
  old.store.apply(stored.records.map((after) => ({ ...after, before: null, after })));
  for (const entry of stored.entries) old.log.set(entry.id, entry);
  const game = Object.assign(old, { seq: stored.seq, ids: stored.ids }).reopened(aquarius);
  const [vera, guard, dog] = figuresIn(game.gm.view).map(
    ({ id, npc }) => new Combatant(game, id, game.sitters[npc ? 0 : 1]),
  );
  const from = ({ id }) => bearingOf(vera.seat.view, vera.id, id);
  const caught = () => game.gm.prompts[0].view.suggested.map(({ metres }) => metres);
  return { game, vera, guard, dog, from, caught };
}

describe("a fight that release 0.1.0 stored with a live grenade", () => {
  test("keeps its distances, and the fields that programs read", () => {
    const { vera, guard, dog, from } = reopened();
    expect([from(guard).metres, from(dog).metres, from(dog).cover]).toEqual([16, 40, "door"]);
    expect(vera.seat.view.one("field")).toMatchObject({
      spots: { [dog.id]: { metres: 40 } },
      lines: { [`${vera.id}>${guard.id}`]: { metres: 16, cover: null } },
    });
  });

  test("plays on, and undoes back to before the throw", () => {
    const { game, vera, guard, dog, from, caught } = reopened();
    passRound(vera);
    expect(caught()).toEqual([2, 14]);
    game.dice.next(totals(11, 26), totals(3, 6));
    game.gm.send({ type: "prompt.default", promptId: game.gm.prompts[0].id });
    expect([guard.wounds, vera.wounds]).toEqual([["heavy"], ["scratch"]]);

    for (let left = 4; left > 0; left--) game.undo();
    expect([guard.wounds, vera.magazine, game.gm.view.all("grenade")]).toEqual([[], 2, []]);
    expect([from(guard).metres, from(dog).metres]).toEqual([10, 40]);
    game.undo();
    expect(from(dog)).toMatchObject({ metres: 10, cover: "open" });
  });

  test("leaves the grenade where it lies when its target runs", () => {
    const { vera, guard, caught } = reopened();
    guard.does("turn.sprint", { metres: 8, otherId: vera.id, away: true });
    passTurn(vera);
    expect(caught()).toEqual([10, 14]);
  });
});

test("of two who had their own distances, the farther still decides", () => {
  const spots = { a: { ...PLAIN_SPOT, metres: 30 }, b: { ...PLAIN_SPOT, metres: 35 } };
  const { corrections } = ontoPlane({ metres: 10, cover: "open", spots, lines: {} });
  expect(corrections["a>b"]).toEqual({ from: "a", to: "b", metres: 35, cover: null, mapId: null });
});
