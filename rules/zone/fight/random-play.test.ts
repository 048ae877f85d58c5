import fc from "fast-check";
import { expect, test } from "vitest";
import { nextUndo } from "@/rules/core/undo/history";
import { refusalOf } from "@/rules/testing/refusal-of";
import { attackCards } from "../attacks/card";
import { characters } from "../characters/sheet";
import { scene } from "../testing/scene";
import { fightIn } from "./lookup";

const CAST = {
  vera: { agility: 14, weapons: ["ak74"], grenades: 2 },
  gleb: { weapons: ["sawn-off"] },
  dog: { npc: true, mindless: true, weapons: ["fangs"] },
  shade: { npc: true, hidden: true, weapons: ["pm"] },
};

const MOVES = [
  ({ who, whom, count }) => who.attacks(whom, count),
  ({ who, whom }) => who.attacks(whom, who.sheet.weapons[0].row === "ak74" ? 4 : 2),
  ({ who }) => who.endsTurn(),
  ({ who }) => who.acts({ deed: "reload", weaponId: who.sheet.drawn }),
  ({ who, whom }) =>
    who.does("grenade.throw", { turnId: who.fighter?.turnId, aimedIds: [whom.id] }),
  ({ gm, count }) =>
    gm.send({ type: "prompt.default", promptId: gm.prompts.at(count % 2 ? 0 : -1)?.id }),
  ({ gm }) => gm.send({ type: "prompt.default", promptId: gm.prompts[0]?.id }),
  ({ gm }) => gm.send({ type: "prompt.cancel", promptId: gm.prompts[0]?.id }),
  ({ who, count }) => who.isRuled("condition.set", { condition: count > 2 ? "able" : "out" }),
  ({ who }) => who.isRuled("turn.give"),
  ({ who, gm }) =>
    who.fighter
      ? who.isRuled("fight.remove")
      : gm.send({ type: "fight.add", characterIds: [who.id], side: "foes" }),
  ({ gm }) => {
    const entry = gm.entries(attackCards).at(-1);
    gm.send({
      type: "attack.overrule",
      entryId: entry?.id,
      hits: entry?.view.hits?.map((hit) => !hit),
    });
  },
  ({ game }) => game.undo(),
];

const index = (length) => fc.nat(length - 1);
const plays = fc.array(
  fc.tuple(index(MOVES.length), index(4), index(4), fc.integer({ min: 1, max: 5 })),
  {
    minLength: 50,
    maxLength: 50,
  },
);

test("whatever is played, the fight never jams, keeps its secret, and undoes to its start", () => {
  const property = fc.property(
    fc.nat(),
    fc.constantFrom("side", "character"),
    plays,
    (seed, initiative, play) => {
      const made = scene(CAST, { seed });
      const { game, gm, vera, gleb, dog, shade } = made;
      const cast = [vera, gleb, dog, shade];
      const start = game.undoable();
      made.houseRule("fights", { initiative });
      made.startFight();

      for (const [move, who, whom, count] of play) {
        refusalOf(() => MOVES[move]({ game, gm, count, who: cast[who], whom: cast[whom] }));
        const fighters = fightIn(gm.view)?.fighters ?? [];
        const able = fighters.some(
          ({ id }) => game.reader.get(characters, id).sheet.condition === "able",
        );
        const awaited =
          made.acting().length > 0 || gm.prompts.some(({ kind }) => kind === "defence");
        expect(awaited || !able).toBe(true);
      }

      expect(vera.seat.traffic).not.toMatch(new RegExp(`"shade"|${shade.id}`));
      while (game.reader.one(nextUndo).actionId) game.undo();
      expect(game.undoable()).toEqual(start);
    },
  );
  fc.assert(property, { seed: 2026, numRuns: 20 });
});
