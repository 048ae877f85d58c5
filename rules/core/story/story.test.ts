import { describe, expect, test } from "vitest";
import { scene as aquarius } from "@/rules/aquarius/testing/scene";
import { split } from "@/rules/testing/split";
import { scene as zone } from "@/rules/zone/testing/scene";
import { evenings } from "../chronicle/evenings";
import { Floor } from "../map/testing";
import { moments } from "./moment";
import { previously } from "./previously";
import { eveningStory } from "./recap";

const WEEK = 7 * 86_400_000;
const gist = (beat) => beat.title ?? Object.values(beat.what.params).join(" ");

function evening(made) {
  const { gm, game } = made;
  gm.send({ type: "evening.start" });
  const eveningId = game.reader.all(evenings)[0].id;
  function give(title, ...to) {
    gm.send({ type: "clue.save", title });
    const clueId = gm.view.all("clue").find((clue) => clue.title === title).id;
    gm.send({ type: "clue.give", clueId, characterIds: to.map(({ id }) => id) });
  }
  return {
    ...made,
    give,
    end: () => gm.send({ type: "evening.end", eveningId }),
    recap: () => eveningStory(game.reader, eveningId).map((beat) => [gist(beat), beat.onlyTo]),
    recalls: ({ seat, id }, now = 0) => previously(game.reader, seat.viewer, id, now).map(gist),
  };
}

describe("an evening's story", () => {
  test("tells of the stalker who recovered and the one who died, and of no foe's wounds", () => {
    const { vera, gleb, asya, gm, recap } = evening(zone({ vera: {}, gleb: {}, asya: {} }));
    gm.send({ type: "character.add", templateId: "bandit" });
    const bandit = gm.view.all("character").find(({ npc }) => npc);
    for (const { id } of [vera, gleb, bandit])
      gm.send({ type: "wound.add", characterId: id, severity: "mortal" });
    const woundId = gm.view.find("character", vera.id).sheet.wounds[0].id;
    gm.send({ type: "wound.set", characterId: vera.id, woundId, severity: "heavy" });
    gm.send({ type: "condition.set", characterId: gleb.id, condition: "dead" });
    for (const condition of ["dead", "able"])
      gm.send({ type: "condition.set", characterId: asya.id, condition });
    expect(recap()).toEqual([
      ["vera well", null],
      ["gleb dead", null],
    ]);
  });

  test("keeps from a dead character's player what they never learnt", () => {
    const { vera, gleb, gm, give, recap } = evening(zone({ vera: {}, gleb: {} }));
    give("Tracks", vera);
    gm.send({ type: "condition.set", characterId: gleb.id, condition: "dead" });
    expect(recap()[0]).toEqual(["Tracks", ["vera"]]);
  });

  test("takes in what was played before the evening was started", () => {
    const made = zone({ vera: {} });
    made.gm.send({ type: "character.add", name: "Reed" });
    expect(evening(made).recap()).toEqual([["Reed", null]]);
  });

  test("has no death that was undone", () => {
    const { vera, gm, game, recap } = evening(zone({ vera: {} }));
    gm.send({ type: "condition.set", characterId: vera.id, condition: "dead" });
    game.undo();
    expect(recap()).toEqual([]);
  });

  test("says how a fight ended, and names no foe who stayed hidden", () => {
    const { vera, gm, game, recap } = evening(zone({ vera: {} }));
    gm.send({ type: "character.add", templateId: "bandit", count: 2 });
    gm.send({ type: "character.add", templateId: "bandit", name: "Sniper", hidden: true });
    const foes = gm.view.all("character").filter(({ npc }) => npc);
    game.dice.next(18, 3, Array(8).fill(2));
    gm.send({ type: "fight.start", party: [vera.id], foes: foes.map(({ id }) => id) });
    for (const { id, hidden } of foes)
      if (!hidden) gm.send({ type: "condition.set", characterId: id, condition: "dead" });
    gm.send({ type: "fight.end", fightId: gm.view.all("fight")[0].id });
    expect(recap()).toEqual([["Bandit ×2 2 2 won", null]]);
    expect(game.reader.all(moments)).toHaveLength(1);
    expect(vera.seat.traffic).not.toContain("told-fight");
  });

  test.each([
    ["who fell in the fog as standing", false, "guard 1 0 over"],
    ["who fell in sight as fallen, though the door is shut on them", true, "guard 1 1 won"],
  ])("counts a foe %s", (_, inSight, told) => {
    const { vera, guard, gm, recap } = evening(
      aquarius({ vera: {}, guard: { npc: true } }, { seed: 1 }),
    );
    const floor = new Floor(gm);
    const doorId = floor.twoRooms();
    const door = (open) => floor.send({ type: "door.set", doorId, open });
    floor.move(vera.id, [5.5, 5.5]);
    floor.move(guard.id, [15.5, 5.5]);
    door(true);
    floor.send({ type: "map.update", fog: true });
    gm.send({
      type: "fight.start",
      fighters: [vera, guard].map(({ id }) => ({ characterId: id })),
    });
    if (!inSight) door(false);
    while (guard.sheet.life !== "dead")
      gm.send({ type: "damage.deal", characterIds: [guard.id], dice: 100 });
    if (inSight) door(false);
    gm.send({ type: "fight.end" });
    expect(recap()).toContainEqual([told, null]);
  });

  test("sets apart what not every player knows, until they have been told", () => {
    const { irina, gleb, game, give, recap } = evening(aquarius({ irina: {}, gleb: {} }));
    give("Salt", irina);
    expect(recap()).toEqual([["Salt", ["irina"]]]);
    irina.does("clue.tell", { clueId: irina.seat.view.all("clue")[0].id, toIds: [gleb.id] });
    split(game, "Morgue", [gleb]);
    expect(recap()).toEqual([
      ["Salt", null],
      ["Morgue", ["gleb"]],
    ]);
  });

  test("does not head a clue that was told with the place where only its finder has been", () => {
    const { irina, gleb, gm, game, give } = evening(aquarius({ irina: {}, gleb: {} }));
    gm.send({ type: "scene.update", sceneId: "only", name: "Yard" });
    split(game, "Morgue", [irina]);
    give("Salt", irina);
    gm.send({ type: "scene.move", sceneId: "only", characterIds: [irina.id] });
    irina.does("clue.tell", { clueId: irina.seat.view.all("clue")[0].id, toIds: [gleb.id] });
    const story = eveningStory(game.reader, game.reader.all(evenings)[0].id);
    expect(story.map(({ title, where, onlyTo }) => [title, where, onlyTo])).toEqual([
      ["Yard", "Yard", null],
      ["Morgue", "Morgue", ["irina"]],
      ["Salt", "Yard", null],
    ]);
  });
});

describe("previously", () => {
  test("is a character's own, from before this evening", () => {
    const { irina, gleb, gm, game, give, end, recalls } = evening(
      aquarius({ irina: {}, gleb: {} }),
    );
    give("Salt", irina);
    give("Mud", gleb);
    expect(recalls(irina)).toEqual([]);
    end();
    gm.send({ type: "evening.start" });
    give("Rope", irina);
    expect([recalls(irina), recalls(gleb)]).toEqual([["Salt"], ["Mud"]]);
    expect(previously(game.reader, irina.seat.viewer, gleb.id, 0)).toEqual([]);
  });

  test("needs no evening to have been ended, once time has passed", () => {
    const { irina, give, recalls } = evening(aquarius({ irina: {} }));
    give("Salt", irina);
    const { at } = irina.seat.view.all("knowledge")[0];
    expect([recalls(irina, at + 60_000), recalls(irina, at + WEEK)]).toEqual([[], ["Salt"]]);
  });
});
