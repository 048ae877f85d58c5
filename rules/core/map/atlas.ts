import { z } from "zod";
import { characters } from "../characters/character";
import { defineCommand } from "../command";
import { refuse } from "../refusal";
import { runningScenes } from "../scenes/scene";
import { idSchema, nameSchema, whole } from "../schemas";
import type { Transaction } from "../transaction";
import { apart, MOST_MAPS, SQUARE, WIDEST_MAP } from "./geometry";
import { forgetFog } from "./fog/marking";
import { maps, pins, shownMap, tokens } from "./records";
import { type GameMap, lineSchema, metresSchema, pointSchema, sideSchema } from "./shelves";
import { storedWalls } from "./shelves";
import { setBarriers } from "./walls/drawing";
import { walls } from "./walls/records";

const squaresSchema = whole(2, WIDEST_MAP / SQUARE);

const groundSchema = z.union([
  z.strictObject({ imageId: idSchema, width: sideSchema, height: sideSchema }),
  /** A blank grid; `metres` is the side of a square. */
  z.strictObject({ columns: squaresSchema, rows: squaresSchema, metres: metresSchema }),
]);
export type Ground = z.infer<typeof groundSchema>;

function laidOut(ground: Ground): Pick<GameMap, "imageId" | "width" | "height" | "scale" | "grid"> {
  if ("imageId" in ground) return { ...ground, scale: null, grid: null };
  const { columns, rows, metres } = ground;
  const size = { width: columns * SQUARE, height: rows * SQUARE };
  return { ...size, imageId: null, scale: metres / SQUARE, grid: SQUARE };
}

export function createMap(tx: Transaction, name: string, ground: Ground, id = tx.newId()): GameMap {
  if (tx.all(maps).length >= MOST_MAPS) refuse("map-limit", { max: MOST_MAPS });
  const bare = { fog: false, sight: false, doors: [] };
  return tx.put(maps, { id, name, added: tx.now, ...bare, ...laidOut(ground) });
}

const create = defineCommand({
  type: "map.add",
  who: "gm",
  input: { name: nameSchema, ground: groundSchema },
  run: (tx, { name, ground }) => void createMap(tx, name, ground),
});

/** A picture that came with its squares, walls and doors. */
const bringIn = defineCommand({
  type: "map.import",
  who: "server",
  input: {
    mapId: idSchema,
    name: nameSchema,
    imageId: idSchema,
    width: sideSchema,
    height: sideSchema,
    grid: z.number().positive(),
    metres: metresSchema,
    walls: z.array(lineSchema),
    doors: z.array(z.strictObject({ line: lineSchema, open: z.boolean() })),
  },
  run(tx, { mapId, name, imageId, width, height, grid, metres, ...drawn }) {
    const map = createMap(tx, name, { imageId, width, height }, mapId);
    setBarriers(
      tx,
      { ...map, grid, scale: metres / grid },
      drawn.walls.map((line) => ({ kind: "wall", line })),
      drawn.doors.map((door) => ({ id: tx.newId(), ...door })),
    );
  },
});

const update = defineCommand({
  type: "map.update",
  who: "gm",
  input: {
    mapId: idSchema,
    name: nameSchema.optional(),
    gridMetres: metresSchema.nullable().optional(),
    fog: z.boolean().optional(),
    sight: z.boolean().optional(),
  },
  run(tx, { mapId, name, gridMetres, fog, sight }) {
    const walled = storedWalls(tx, mapId).length > 0;
    tx.update(maps, mapId, (map) => {
      map.name = name ?? map.name;
      map.fog = fog ?? map.fog;
      map.sight = map.fog && (sight ?? (fog ? walled : map.sight));
      if (gridMetres === undefined) return;
      map.gridMetres = gridMetres ?? undefined;
      map.grid = gridMetres && gridMetres / (map.scale ?? refuse("map-unscaled"));
    });
  },
});

const scale = defineCommand({
  type: "map.scale",
  who: "gm",
  input: { mapId: idSchema, from: pointSchema, to: pointSchema, metres: metresSchema },
  run(tx, { mapId, from, to, metres }) {
    const length = apart(from, to);
    if (length < 1) refuse("scale-line-short");
    tx.update(maps, mapId, (map) => {
      map.scale = metres / length;
      if (map.gridMetres) map.grid = map.gridMetres / map.scale;
    });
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
    tx.remove(walls, mapId);
    forgetFog(tx, mapId);
  },
});

export const MAP_COMMANDS = [create, bringIn, update, scale, show, remove] as const;
