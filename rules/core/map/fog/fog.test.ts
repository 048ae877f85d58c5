import { describe, expect, test } from "vitest";
import { refusalOf } from "@/rules/testing/refusal-of";
import { split } from "@/rules/testing/split";
import { toyTable } from "@/rules/testing/toy-table";
import { characters } from "../../characters/character";
import { createCharacter } from "../../characters/create";
import { maySeeImage } from "../../projection/records";
import { mapOnTable, tokensOn } from "../distance";
import { at, Floor } from "../testing";
import { barriersOf, wallsOf } from "../walls/lookup";
import { glideOf } from "../walls/route";

function depot() {
  const made = toyTable();
  const floor = new Floor(made.gm);
  const npc = (name: string, x: number, y: number, more = {}) => {
    const draft = { name, npc: true, sheet: { gold: 0, fame: 0 }, ...more };
    const { id } = made.game.arrange((tx) => createCharacter(tx, draft));
    floor.move(id, [x, y]);
    return id;
  };
  const paint = (reveal: boolean, shape: unknown) =>
    floor.send({ type: "fog.paint", reveal, shape });
  const names = (sitter = made.ann) => sitter.view.all("character").map(({ name }) => name);
  const placed = (sitter = made.ann) =>
    tokensOn(sitter.view, floor.mapId).map((each) => each.characterId);
  floor.move(made.characterId, [5.5, 5.5]);
  return { ...made, floor, npc, paint, names, placed };
}

/** Ann is in the west room, a guard is in the east one, and sight is on. */
function building() {
  const made = depot();
  const doorId = made.floor.twoRooms();
  const guardId = made.npc("Guard", 15.5, 5.5);
  made.floor.send({ type: "map.update", fog: true });
  made.ann.received.length = 0;
  made.ann.connect(made.ann.viewer);
  const door = (change: object, from = made.gm) =>
    made.floor.send({ type: "door.set", doorId, ...change }, from);
  return { ...made, doorId, guardId, door };
}

const box = (x1: number, y1: number, x2: number, y2: number) => ({
  outline: [at(x1, y1), at(x2, y1), at(x2, y2), at(x1, y2)],
});

describe("by hand", () => {
  test("a rectangle, a brush and a room reveal and hide, and strokes are taken back in turn", () => {
    const { floor, ann, paint } = depot();
    floor.twoRooms();
    floor.send({ type: "map.update", fog: true, sight: false });
    const known = () =>
      [
        [5, 5],
        [15, 5],
        [25, 5],
        [25, 15],
      ].map(([x, y]) => floor.isKnownTo(ann, x, y));
    expect(known()).toEqual([false, false, false, false]);
    paint(true, { room: at(3, 9) });
    expect(known()).toEqual([true, false, false, false]);
    paint(true, box(20, 0, 30, 20));
    paint(false, { brush: [at(21, 15), at(29, 15)], radius: 50 });
    expect(known()).toEqual([true, false, true, false]);

    floor.send({ type: "fog.undo" });
    expect(known()).toEqual([true, false, true, true]);
    floor.send({ type: "fog.undo" });
    floor.send({ type: "fog.undo" });
    expect(ann.view.all("fog")).toEqual([]);
    expect(refusalOf(() => floor.send({ type: "fog.undo" }))).toBe("no-stroke");
    expect(refusalOf(() => paint(true, { room: at(25, 15) }))).toBe("no-room-there");
  });

  test("the picture is withheld, and pins and foes come and go with the fog", () => {
    const { game, gm, ann, names } = depot();
    gm.send({
      type: "map.add",
      name: "Plan",
      ground: { imageId: "plan", width: 800, height: 600 },
    });
    const mapId = gm.view.all("map").at(-1).id;
    gm.send({ type: "map.update", mapId, fog: true });
    gm.send({ type: "pin.add", mapId, x: 700, y: 500, label: "Safe" });
    const { id } = game.arrange((tx) =>
      createCharacter(tx, { name: "Clerk", npc: true, sheet: { gold: 0, fame: 0 } }),
    );
    gm.send({ type: "token.move", mapId, characterId: id, x: 700, y: 500 });
    expect(names(), "before the map is put up").not.toContain("Clerk");
    gm.send({ type: "map.show", mapId });
    expect(maySeeImage(game.reader, ann.viewer, "plan")).toBe(false);
    expect(ann.traffic).not.toMatch(/Safe|"plan"/);

    gm.send({ type: "fog.paint", mapId, reveal: true, shape: "all" });
    expect([ann.view.all("pin").length, tokensOn(ann.view, mapId).length]).toEqual([1, 1]);
    gm.send({ type: "fog.paint", mapId, reveal: false, shape: "all" });
    expect([ann.view.all("pin").length, tokensOn(ann.view, mapId).length]).toEqual([0, 0]);
    expect(names(), "once seen, known").toContain("Clerk");
    gm.send({ type: "map.update", mapId, fog: false });
    expect([
      maySeeImage(game.reader, ann.viewer, "plan"),
      tokensOn(ann.view, mapId).length,
    ]).toEqual([true, 1]);
  });

  test("a handout or a portrait does not give out a picture that is under fog", () => {
    const { game, gm, ann, characterId } = depot();
    gm.send({ type: "page.attach", name: "plan.png", imageId: "plan" });
    gm.send({ type: "handout.save", title: "Plans", text: "![[plan.png]]", imageId: "plan" });
    gm.send({ type: "handout.show", handoutId: gm.view.all("handout")[0].id });
    gm.send({ type: "portrait.set", characterId, imageId: "plan" });
    gm.send({ type: "map.add", name: "Plan", ground: { imageId: "plan", width: 80, height: 60 } });
    const mapId = gm.view.all("map").at(-1).id;
    const given = () => {
      const [{ imageId, pictureIds }] = ann.view.all("handout");
      return [maySeeImage(game.reader, ann.viewer, "plan"), imageId, pictureIds];
    };
    gm.send({ type: "map.update", mapId, fog: true });
    expect(given()).toEqual([false, null, []]);
    gm.send({ type: "map.update", mapId, fog: false });
    expect(given()).toEqual([true, "plan", ["plan"]]);
  });

  test("a first wall does not turn sight on, and so shows nothing through unfinished walls", () => {
    const { floor, ann } = depot();
    floor.send({ type: "map.update", fog: true });
    floor.draw("wall", [
      [1, 1],
      [2, 1],
    ]);
    expect(ann.view.all("fog")).toEqual([]);
    floor.send({ type: "map.update", sight: true });
    expect(floor.isKnownTo(ann, 29.9, 19.9)).toBe(true);
  });
});

describe("sight", () => {
  test("a shut door keeps the next room, its walls and its guard; opening it shows them", () => {
    const { floor, ann, characterId, guardId, door, names, placed } = building();
    const farthest = () =>
      Math.max(
        ...wallsOf(ann.view, mapOnTable(ann.view)).flatMap(({ line }) => [line[0], line[2]]),
      );
    expect([floor.isKnownTo(ann, 2.1, 9.9), floor.isKnownTo(ann, 10.3, 5.5)]).toEqual([
      true,
      false,
    ]);
    expect(farthest()).toBeLessThan(at(10.2, 0).x);
    expect(refusalOf(() => door({ open: true }, ann))).toBe("door-too-far");
    floor.move(characterId, [9.5, 5.5], ann);
    expect(ann.traffic).not.toMatch(new RegExp(`Guard|${guardId}`));

    door({ open: true }, ann);
    expect([names(), placed(), farthest()]).toEqual([
      expect.arrayContaining(["Guard"]),
      [characterId, guardId],
      900,
    ]);
    door({ open: false }, ann);
    floor.move(guardId, [12.34, 3.5]);
    expect([names().includes("Guard"), placed(), floor.isKnownTo(ann, 15.5, 5.5)]).toEqual([
      true,
      [characterId],
      true,
    ]);
    expect(ann.traffic).not.toContain('"x":617');
  });

  test.each(["character", "token"])("a hidden %s explores and sights nothing", (what) => {
    const { gm, bob, floor, characterId, names } = building();
    bob.send({ type: "character.take", templateId: "hero" });
    const hide = (hidden: boolean) =>
      what === "token"
        ? floor.send({ type: "token.hide", characterId, hidden })
        : gm.send({ type: "character.update", characterId, hidden });
    bob.received.length = 0;
    hide(true);
    floor.move(characterId, [14.5, 5.5]);
    expect(floor.isKnownTo(bob, 15, 5)).toBe(false);
    expect(bob.traffic).not.toContain("Guard");
    hide(false);
    expect([floor.isKnownTo(bob, 15, 5), names(bob).includes("Guard")]).toEqual([true, true]);
  });

  test("a window shows and stops; cover does neither", () => {
    const { floor, ann, characterId, names } = building();
    floor.draw("cover", [
      [7, 3],
      [7, 9],
    ]);
    floor.move(characterId, [9.5, 8.5], ann);
    floor.draw("window", [
      [10, 8],
      [10, 9],
    ]);
    expect(names()).toContain("Guard");
    expect(refusalOf(() => floor.move(characterId, [10.5, 8.5], ann))).toBe("no-way-through");
  });

  test("a player passes no wall, stops in none, feels out none, and places no token", () => {
    const { floor, ann, characterId, door } = building();
    const tries = (to, via?) => refusalOf(() => floor.move(characterId, to, ann, via));
    expect([tries([12, 5.5]), tries([10, 4]), tries([1, 1]), tries([9, 5], [[11, 11]])]).toEqual(
      Array(4).fill("no-way-through"),
    );
    door({ open: true });
    expect(tries([10.5, 9.5], [[10.5, 5.5]]), "round a corner that nobody has seen").toBe(
      "no-way-through",
    );
    floor.move(characterId, [9.5, 9.5], ann);
    floor.move(characterId, [14, 5.5], ann, [[9, 5.5]]);
    floor.send({ type: "token.remove", characterId });
    expect(tries([5, 5])).toBe("token-not-placed");
  });

  test("one whom the GM drops on a wall sees neither side", () => {
    const { floor, ann, characterId } = building();
    floor.move(characterId, [10, 8]);
    expect(floor.isKnownTo(ann, 12, 8)).toBe(false);
  });

  test("a lock is learnt by trying, and a secret door is the same bytes as plain wall", () => {
    const { floor, ann, characterId, door, doorId } = building();
    floor.move(characterId, [9.5, 5.5], ann);
    door({ locked: true });
    expect(ann.traffic).not.toContain("locked");
    expect(refusalOf(() => door({ open: true }, ann))).toBe("door-locked");
    expect(refusalOf(() => door({ locked: false }, ann))).toBe("gm-only");

    const shown = () => JSON.stringify(["map", "fog", "sight"].map((kind) => ann.view.all(kind)));
    door({ secret: true });
    const withSecret = shown();
    expect(refusalOf(() => door({ open: true }, ann))).toBe("no-such-door");
    floor.draw("wall", [
      [10, 2],
      [10, 10],
    ]);
    expect(withSecret).not.toContain(doorId);
    expect(shown()).toBe(withSecret);
  });

  test("the GM's word overrules the fog, both ways", () => {
    const { gm, guardId, npc, door, names, placed } = building();
    const lurkerId = npc("Lurker", 16.5, 5.5);
    gm.send({ type: "character.update", characterId: guardId, hidden: false });
    gm.send({ type: "character.update", characterId: lurkerId, hidden: true });
    expect([names().includes("Guard"), placed().includes(guardId)]).toEqual([true, false]);
    door({ open: true });
    expect([names().includes("Lurker"), placed().includes(guardId)]).toEqual([false, true]);
  });

  test("a new foe is not known until it is placed in view, and undo takes it away again", () => {
    const { game, gm, ann, floor, guardId, names } = building();
    gm.send({ type: "character.add", copyOf: guardId, name: "Newcomer" });
    expect(ann.traffic).not.toContain("Newcomer");
    floor.move(game.reader.all(characters).at(-1).id, [4, 4]);
    expect(names()).toContain("Newcomer");
    game.undo();
    expect(names()).not.toContain("Newcomer");
  });

  test("so is any other NPC, and one who comes back from a closed scene", () => {
    const { gm, ann, guardId, door, names } = building();
    gm.send({ type: "character.add", name: "Hostage", stance: "friendly" });
    gm.send({ type: "scene.end", sceneId: "only" });
    gm.send({ type: "map.show", mapId: gm.view.all("map")[0].id });
    gm.send({ type: "character.add", copyOf: guardId });
    expect(gm.view.find("character", guardId)).toMatchObject({
      status: "active",
      sighting: "unseen",
    });
    expect(ann.traffic).not.toMatch(/Hostage|Guard/);
    door({ open: true });
    expect(names()).toContain("Guard");
  });

  test("someone is met when they are first seen, and not before", () => {
    const { gm, ann, floor, door } = building();
    gm.send({ type: "character.add", name: "Hostage", stance: "friendly" });
    floor.move(gm.view.all("character").at(-1).id, [14.5, 5.5]);
    expect(ann.traffic).not.toContain("Hostage");
    door({ open: true });
    expect(JSON.stringify(ann.view.all("knowledge"))).toContain("Hostage");
  });

  test("a stroke that is taken back takes back whom it showed, unless the party saw them too", () => {
    const { gm, ann, floor, paint, door, names } = building();
    gm.send({ type: "character.add", name: "Hostage", stance: "friendly" });
    floor.move(gm.view.all("character").at(-1).id, [14.5, 5.5]);
    const known = () => [
      names().includes("Guard"),
      names().includes("Hostage"),
      JSON.stringify(ann.view.all("knowledge")).includes("Hostage"),
    ];
    paint(true, { room: at(15, 5) });
    expect(known()).toEqual([true, true, true]);
    floor.send({ type: "fog.undo" });
    expect(known()).toEqual([false, false, false]);

    paint(true, { room: at(15, 5) });
    door({ open: true });
    door({ open: false });
    floor.send({ type: "fog.undo" });
    expect(known()).toEqual([true, true, true]);
  });

  test("two scenes on one map keep apart what they see, until someone comes over", () => {
    const { game, gm, ann, bob, floor, characterId } = building();
    bob.send({ type: "character.take", templateId: "hero" });
    const { id } = game.reader.all(characters).at(-1);
    gm.looking = split(game, "East", [{ id }]);
    floor.send({ type: "map.show" });
    floor.move(id, [15, 8]);
    expect([floor.isKnownTo(bob, 15, 5), floor.isKnownTo(ann, 15, 5)]).toEqual([true, false]);
    expect(floor.isKnownTo(bob, 5, 5), "he brought the west room with him").toBe(true);
    expect(tokensOn(bob.view, floor.mapId).map((token) => token.characterId)).not.toContain(
      characterId,
    );

    gm.send({ type: "scene.end", sceneId: gm.looking });
    expect(floor.isKnownTo(ann, 15, 5)).toBe(true);
    expect(gm.view.everywhere.all("fog").every(({ sceneId }) => sceneId === "only")).toBe(true);
  });

  test("undoing a scene's end brings back what was uncovered there, and its strokes", () => {
    const { game, gm, floor, paint } = building();
    const sceneId = split(game, "Prepared", []);
    gm.looking = sceneId;
    floor.send({ type: "map.show" });
    paint(true, box(12, 2, 18, 8));
    const fog = () =>
      game.store
        .everything()
        .filter(({ kind, data }) => kind.startsWith("fog") && data.sceneId === sceneId)
        .map(({ data }) => data);
    const painted = fog();
    expect(painted.length).toBeGreaterThan(1);
    gm.looking = "only";
    gm.send({ type: "scene.end", sceneId });
    expect(fog()).toEqual([]);
    game.undo();
    expect(fog()).toEqual(expect.arrayContaining(painted));
  });

  test("deleting the map leaves nothing of its fog", () => {
    const { game, floor, paint } = building();
    paint(true, "all");
    floor.send({ type: "map.remove" });
    expect(game.store.everything().filter(({ kind }) => /fog|sight|walls/.test(kind))).toEqual([]);
  });
});

test("a new scale keeps squares that were asked for in metres, and lines that came with the ground", () => {
  const { gm, floor } = depot();
  const rescale = (metres: number) =>
    floor.send({ type: "map.scale", from: at(0, 0), to: at(1, 0), metres });
  rescale(2);
  expect(mapOnTable(gm.view)).toMatchObject({ grid: 50, scale: 0.04 });
  floor.send({ type: "map.update", gridMetres: 4 });
  rescale(1);
  expect(mapOnTable(gm.view)).toMatchObject({ grid: 200, scale: 0.02 });
});

test("a saved encounter's foes stand where they were put, or beside a wall drawn there since", () => {
  const { gm, ann, floor, guardId, names } = building();
  const foes = [
    { copyOf: guardId, name: "Raider", count: 3, places: [at(4, 4), at(15, 8), at(18, 7)] },
  ];
  floor.send({ type: "encounter.save", name: "Raid", kind: "arrival", foes });
  gm.send({ type: "encounter.start", encounterId: gm.view.all("encounter")[0].id });
  const [first, second, third] = tokensOn(gm.view, floor.mapId).slice(-3);
  expect([first, second]).toMatchObject([at(4, 4), at(15, 8)]);
  expect(Math.abs(third.x - 900)).toBeGreaterThan(12);
  expect(Math.hypot(third.x - 900, third.y - 350)).toBeLessThan(100);
  expect(names()).toContain("Raider 1");
  expect(ann.traffic).not.toMatch(/Raider [23]/);
});

test("an encounter's map is put up if the table has none, and undo takes it down", () => {
  const { game, gm, floor, guardId } = building();
  const foes = [{ copyOf: guardId, name: "Raider", places: [at(4, 4)] }];
  floor.send({ type: "encounter.save", name: "Raid", kind: "arrival", foes });
  gm.send({ type: "map.show", mapId: null });
  gm.send({ type: "encounter.start", encounterId: gm.view.all("encounter")[0].id });
  expect(mapOnTable(gm.view).id).toBe(floor.mapId);
  game.undo();
  expect(mapOnTable(gm.view)).toBeUndefined();
});

test("a token is seen to glide along a player's way, never the GM's, and through no wall", () => {
  const { floor, ann, characterId, door } = building();
  const token = () =>
    tokensOn(ann.view, floor.mapId).find((each) => each.characterId === characterId);
  const glide = (from: [number, number]) =>
    glideOf(barriersOf(ann.view, mapOnTable(ann.view)), at(...from), token(), token().trail).map(
      ({ x, y }) => ({ x, y }),
    );
  door({ open: true });
  floor.move(characterId, [11, 5.5], ann);
  floor.move(characterId, [9, 9], ann, [[9, 5.5]]);
  expect(glide([11, 5.5])).toEqual([at(11, 5.5), at(9, 5.5), at(9, 9)]);

  floor.move(characterId, [11, 9], undefined, [[25, 15]]);
  expect([token().trail, glide([9, 9])]).toEqual([undefined, []]);
  expect(glide([12, 9])).toEqual([at(12, 9), at(11, 9)]);
});
