import { describe, expect, test } from "vitest";
import { refusalOf } from "@/rules/testing/refusal-of";
import { toyTable } from "@/rules/testing/toy-table";
import { createCharacter } from "../characters/create";
import { decide } from "../decide";
import { framesOf } from "../projection/frame";
import { maySeeImage } from "../projection/records";
import { Reader } from "../records/reader";
import type { Records } from "../records/store";
import { charactersNear, mapOnTable, metresBetween, tokensOn } from "./distance";
import { beyond, freePlaces } from "./geometry";
import { maps, type Pins } from "./records";

const GRID = { columns: 30, rows: 20, metres: 2 };

/** Ann's character at (100, 100), on a grid of 50 units to a 2 m square. */
function mapped({ ground = GRID as object, shown = true } = {}) {
  const made = toyTable();
  const { game, gm, characterId } = made;
  gm.send({ type: "map.add", name: "Boatyard", ground });
  const mapId = game.reader.all(maps)[0]?.id ?? "";
  const foe = (x: number, y: number, hidden = false) => {
    const draft = { name: "Foe", npc: true, hidden, sheet: { gold: 0, fame: 0 } };
    const { id } = game.arrange((tx) => createCharacter(tx, draft));
    gm.send({ type: "token.move", mapId, characterId: id, x, y });
    return id;
  };
  gm.send({ type: "token.move", mapId, characterId, x: 100, y: 100 });
  if (shown) gm.send({ type: "map.show", mapId });
  return { ...made, mapId, foe };
}

describe("distances", () => {
  test("a blank grid has its scale from the start", () => {
    const { ann, characterId, foe } = mapped();
    const foeId = foe(250, 300);
    expect(metresBetween(ann.view, characterId, foeId)).toBe(10);
  });

  test("a picture gives none until a line is drawn, and a new scale moves no token", () => {
    const { gm, characterId, foe, mapId } = mapped({
      ground: { imageId: "plan", width: 800, height: 600 },
    });
    const foeId = foe(400, 500);
    expect(metresBetween(gm.view, characterId, foeId)).toBeNull();
    const line = { type: "map.scale", mapId, from: { x: 0, y: 0 }, to: { x: 60, y: 80 } };
    gm.send({ ...line, metres: 7 });
    expect(metresBetween(gm.view, characterId, foeId)).toBe(35);
    gm.send({ ...line, metres: 14 });
    expect(metresBetween(gm.view, characterId, foeId)).toBe(70);
    expect(refusalOf(() => gm.send({ ...line, to: line.from, metres: 1 }))).toBe(
      "scale-line-short",
    );
  });

  test("an offset turns clockwise from the line, and those near it come nearest first", () => {
    const { gm, mapId, foe, characterId } = mapped();
    const [near] = [foe(300, 200), foe(1400, 900)];
    const line = { from: { mapId, x: 100, y: 100 }, to: { mapId, x: 300, y: 100 } };
    const place = { mapId, ...beyond(line.from, line.to, 50, 90) };
    expect(charactersNear(gm.view, place, 10)).toEqual([
      { characterId: near, metres: 2 },
      { characterId, metres: 8.2 },
    ]);
  });

  test("new tokens take free squares within the map", () => {
    const corner = { x: 25, y: 25 };
    const free = freePlaces(
      { width: 100, height: 100, grid: 50 },
      { around: corner, spacing: 10, taken: [corner] },
    );
    const places = Array.from({ length: 4 }, () => free.next().value);
    expect(places).toEqual([{ x: 75, y: 25 }, { x: 25, y: 75 }, { x: 75, y: 75 }, corner]);
  });
});

describe("secrets", () => {
  test("a map that is not on the table reaches no player, nor does its picture", () => {
    const ground = { imageId: "plan", width: 800, height: 600 };
    const { game, gm, ann, mapId, characterId } = mapped({ ground, shown: false });
    gm.send({ type: "pin.add", mapId, x: 1, y: 1, label: "Slipway" });
    expect(ann.traffic).not.toMatch(new RegExp(`Boatyard|Slipway|${mapId}`));
    expect(maySeeImage(game.reader, ann.viewer, "plan")).toBe(false);
    expect(refusalOf(() => ann.send({ type: "token.move", mapId, characterId, x: 0, y: 0 }))).toBe(
      "no-such-map",
    );

    gm.send({ type: "map.show", mapId });
    expect([mapOnTable(ann.view)?.name, maySeeImage(game.reader, ann.viewer, "plan")]).toEqual([
      "Boatyard",
      true,
    ]);
    gm.send({ type: "map.show", mapId: null });
    expect(["map", "token", "pin"].flatMap((kind) => ann.view.all(kind))).toEqual([]);
  });

  test("a hidden character's token and a hidden pin send nothing until they are revealed", () => {
    const { gm, ann, mapId, foe } = mapped();
    const received = ann.received.length;
    const foeId = foe(500, 500, true);
    gm.send({ type: "pin.add", mapId, x: 1, y: 1, label: "Trapdoor", hidden: true });
    expect(ann.received).toHaveLength(received);

    gm.send({ type: "character.update", characterId: foeId, hidden: false });
    gm.send({ type: "pin.update", pinId: gm.view.all<Pins>("pin")[0]?.id, hidden: false });
    expect(tokensOn(ann.view, mapId)).toHaveLength(2);
    expect(ann.view.all<Pins>("pin")).toMatchObject([{ label: "Trapdoor" }]);
  });

  test("a hidden token stays hidden as it moves, except from its own player", () => {
    const { gm, ann, bob, mapId, characterId } = mapped();
    gm.send({ type: "token.hide", mapId, characterId, hidden: true });
    ann.send({ type: "token.move", mapId, characterId, x: 777, y: 100 });
    expect(tokensOn(ann.view, mapId)).toMatchObject([{ x: 777, hidden: true }]);
    expect(tokensOn(bob.view, mapId)).toEqual([]);
    expect(bob.traffic).not.toContain('"x":777');
  });
});

describe("tokens", () => {
  test("players move only their own, and only within the map", () => {
    const { ann, bob, mapId, characterId } = mapped();
    const move = { type: "token.move", mapId, characterId, x: 5, y: 5 };
    expect(refusalOf(() => bob.send(move))).toBe("not-your-character");
    expect(refusalOf(() => ann.send({ ...move, x: 1501 }))).toBe("off-the-map");
    expect(refusalOf(() => ann.send({ type: "pin.add", mapId, x: 1, y: 1, label: "Mine" }))).toBe(
      "gm-only",
    );
  });

  test("a move survives undo, and a token comes back with its character", () => {
    const { game, gm, ann, mapId, characterId, foe } = mapped();
    gm.send({ type: "character.remove", characterId: foe(500, 500) });
    ann.send({ type: "token.move", mapId, characterId, x: 200, y: 100 });
    expect(tokensOn(gm.view, mapId)).toHaveLength(1);
    game.undo();
    expect(tokensOn(ann.view, mapId).map(({ x }) => x)).toEqual([200, 500]);
  });

  test("deleting a map takes its tokens and pins, and clears the table", () => {
    const { gm, mapId } = mapped();
    gm.send({ type: "pin.add", mapId, x: 1, y: 1, label: "Slipway" });
    gm.send({ type: "map.remove", mapId });
    expect(["map", "token", "pin"].flatMap((kind) => gm.view.all(kind))).toEqual([]);
    expect(gm.view.one("shown-map")).toEqual({ mapId: null, sceneId: "only" });
  });

  test("moving or renaming a character reads no token but theirs", () => {
    const { game, ann, mapId, characterId, foe } = mapped();
    for (const x of [200, 300, 400]) foe(x, 500);
    const read = new Set<string>();
    const records: Records = {
      find: (kind, id) => (kind === "token" && read.add(id), game.store.find(kind, id)),
      all: (kind) => (kind === "token" && read.add("all"), game.store.all(kind)),
    };
    const { ruleset, dice } = game;
    const outside = {
      ruleset,
      records,
      dice,
      seq: game.seq + 1,
      sender: ann.viewer,
      now: 0,
      newId: () => "new",
    };
    for (const command of [
      { type: "token.move", mapId, characterId, x: 5, y: 5 },
      { type: "character.update", characterId, name: "Anna" },
    ]) {
      const commit = { seq: outside.seq, ...decide(outside, command, new Map()) };
      framesOf(new Reader(ruleset, records), commit)(ann.viewer);
    }
    expect([...read]).toEqual([`${mapId}:${characterId}`]);
  });
});
