import { expect, test } from "vitest";
import { prompts } from "@/rules/core/prompts/prompt";
import { nextUndo } from "@/rules/core/undo/history";
import { refusalOf } from "@/rules/testing/refusal-of";
import { characters } from "./characters/sheet";
import { runningChase } from "./vehicles/lane";
import { cards } from "./checks/card";
import { fight } from "./rounds/fight";
import { rites } from "./supernatural/rite";
import { scene } from "./testing/scene";
import { Whims } from "./testing/whims";

const ABLE = {
  luck: 3,
  agility: 3,
  skills: { shooting: 2, driving: 2, magic: 2, medicine: 1, drawing: 3, "psychic:telepathy": 2 },
  weapons: ["ak47", "offensive"],
  sheet: { xp: 5, traits: ["believer"], rituals: ["eviction"] },
};
const FOE = { ...ABLE, npc: true };

/** Whatever waits for something that will never come. */
function jams({ reader, gm }) {
  const open = reader.all(prompts);
  const { round, turnId, order } = reader.one(fight);
  const asked = (kind, matches = () => true) => open.some((p) => p.kind === kind && matches(p));
  const gone = (id) => id !== null && !reader.find(characters, id);
  const found = {
    turn: round > 0 && turnId === null,
    fighter: order.some(gone),
    prompt: open.some(({ characterId }) => gone(characterId)),
    chase: round === 0 && runningChase(gm.view) !== undefined,
    death: reader
      .all(characters)
      .some(({ id, sheet }) => sheet.doomed && !asked("death", (p) => p.characterId === id)),
    rite: reader
      .all(rites)
      .some(({ waiting }) => waiting && !asked(waiting === "roll" ? "luck" : "ritual-help")),
    roll: gm.entries(cards).some(({ id, struck, view }) => {
      const pending = !struck && view.roll?.outcome === "pending";
      return pending !== asked("luck", (p) => p.data.cardId === id);
    }),
  };
  return Object.keys(found).filter((key) => found[key]);
}

test.each([1, 2, 3, 4, 5, 6])(
  "every topic at once never jams, and undoes whole: seed %i",
  (seed) => {
    const { game, gm } = scene({ vera: ABLE, guard: FOE, thug: FOE, dog: FOE }, { seed });
    const whims = new Whims(game, 1000 + seed);
    const start = game.undoable();
    let accepted = 0;
    for (let step = 0; step < 120; step++) {
      const command = whims.next();
      const refusal = refusalOf(() => gm.send(command));
      if (command?.type === "prompt.default") expect(refusal).toBeNull();
      if (refusal === null) accepted++;
      expect(jams(game), JSON.stringify(command)).toEqual([]);
    }
    expect(accepted).toBeGreaterThan(10);
    while (game.reader.one(nextUndo).actionId) game.undo();
    expect(game.undoable()).toEqual(start);
  },
);
