import { z } from "zod";
import { characters } from "../characters/character";
import { defineCommand } from "../command";
import { refuse } from "../refusal";
import { runningScenes } from "../scenes/scene";
import { idSchema, nameSchema, whole } from "../schemas";
import type { Transaction } from "../transaction";
import { apart, MOST_MAPS, SQUARE, WIDEST_MAP } from "./geometry";
import { type GameMap, maps, metresSchema, pins, pointShape } from "./records";
import { shownMap, sideSchema, tokens } from "./records";

const squaresSchema = whole(2, WIDEST_MAP / SQUARE);

const groundSchema = z.union([
  z.strictObject({ imageId: idSchema, width: sideSchema, height: sideSchema }),
  /** A blank grid; `metres` is the side of a square. */
  z.strictObject({ columns: squaresSchema, rows: squaresSchema, metres: metresSchema }),
]);
export type Ground = z.infer<typeof groundSchema>;

function laidOut(ground: Ground): Omit<GameMap, "id" | "name" | "added"> {
  if ("imageId" in ground) return { ...ground, scale: null, grid: null };
  const { columns, rows, metres } = ground;
  const size = { width: columns * SQUARE, height: rows * SQUARE };
  return { ...size, imageId: null, scale: metres / SQUARE, grid: SQUARE };
}

export function createMap(tx: Transaction, name: string, ground: Ground): GameMap {
  if (tx.all(maps).length >= MOST_MAPS) refuse("map-limit", { max: MOST_MAPS });
  return tx.put(maps, { id: tx.newId(), name, added: tx.now, ...laidOut(ground) });
}

const create = defineCommand({
  type: "map.add",
  who: "gm",
  input: { name: nameSchema, ground: groundSchema },
  run: (tx, { name, ground }) => void createMap(tx, name, ground),
});

const update = defineCommand({
  type: "map.update",
  who: "gm",
  input: {
    mapId: idSchema,
    name: nameSchema.optional(),
    gridMetres: metresSchema.nullable().optional(),
  },
  run(tx, { mapId, name, gridMetres }) {
    tx.update(maps, mapId, (map) => {
      map.name = name ?? map.name;
      if (gridMetres === undefined) return;
      map.grid = gridMetres && gridMetres / (map.scale ?? refuse("map-unscaled"));
    });
  },
});

const pointSchema = z.strictObject(pointShape);

const scale = defineCommand({
  type: "map.scale",
  who: "gm",
  input: { mapId: idSchema, from: pointSchema, to: pointSchema, metres: metresSchema },
  run(tx, { mapId, from, to, metres }) {
    const length = apart(from, to);
    if (length < 1) refuse("scale-line-short");
    tx.update(maps, mapId, (map) => void (map.scale = metres / length));
  },
});

const show = defineCommand({
  type: "map.show",
  who: "gm",
  input: { mapId: idSchema.nullable() },
  run(tx, { mapId }) {
    tx.set(shownMap, { mapId: mapId && tx.get(maps, mapId).id });
    // The tokens of characters who are gone for good would otherwise stay for ever.
    for (const token of tx.all(tokens)) {
      if (!tx.find(characters, token.characterId)) tx.remove(tokens, token.id);
    }
  },
});

const remove = defineCommand({
  type: "map.remove",
  who: "gm",
  input: { mapId: idSchema },
  run(tx, { mapId }) {
    tx.remove(maps, tx.get(maps, mapId).id);
    for (const { id } of runningScenes(tx)) {
      if (tx.at(id).one(shownMap).mapId === mapId)
        tx.inScene(id, () => tx.set(shownMap, { mapId: null }));
    }
    for (const token of tx.everywhere.all(tokens))
      if (token.mapId === mapId) tx.remove(tokens, token.id);
    for (const pin of tx.all(pins)) if (pin.mapId === mapId) tx.remove(pins, pin.id);
  },
});

export const MAP_COMMANDS = [create, update, scale, show, remove] as const;
