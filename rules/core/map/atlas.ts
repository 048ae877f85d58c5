import { z } from "zod";
import { characters } from "../characters/character";
import { defineCommand } from "../command";
import { refuse } from "../refusal";
import { idSchema, nameSchema, whole } from "../schemas";
import type { Table } from "../table";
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

export function createMap(table: Table, name: string, ground: Ground): GameMap {
  if (table.all(maps).length >= MOST_MAPS) refuse("map-limit", { max: MOST_MAPS });
  return table.put(maps, { id: table.newId(), name, added: table.now, ...laidOut(ground) });
}

const create = defineCommand({
  type: "map.add",
  who: "gm",
  input: { name: nameSchema, ground: groundSchema },
  run: (table, { name, ground }) => void createMap(table, name, ground),
});

const update = defineCommand({
  type: "map.update",
  who: "gm",
  input: {
    mapId: idSchema,
    name: nameSchema.optional(),
    gridMetres: metresSchema.nullable().optional(),
  },
  run(table, { mapId, name, gridMetres }) {
    table.update(maps, mapId, (map) => {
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
  run(table, { mapId, from, to, metres }) {
    const length = apart(from, to);
    if (length < 1) refuse("scale-line-short");
    table.update(maps, mapId, (map) => void (map.scale = metres / length));
  },
});

const show = defineCommand({
  type: "map.show",
  who: "gm",
  input: { mapId: idSchema.nullable() },
  run(table, { mapId }) {
    table.set(shownMap, { mapId: mapId && table.get(maps, mapId).id });
    // The tokens of characters who are gone for good would otherwise stay for ever.
    for (const token of table.all(tokens)) {
      if (!table.find(characters, token.characterId)) table.remove(tokens, token.id);
    }
  },
});

const remove = defineCommand({
  type: "map.remove",
  who: "gm",
  input: { mapId: idSchema },
  run(table, { mapId }) {
    table.remove(maps, table.get(maps, mapId).id);
    if (table.one(shownMap).mapId === mapId) table.set(shownMap, { mapId: null });
    for (const token of table.all(tokens))
      if (token.mapId === mapId) table.remove(tokens, token.id);
    for (const pin of table.all(pins)) if (pin.mapId === mapId) table.remove(pins, pin.id);
  },
});

export const MAP_COMMANDS = [create, update, scale, show, remove] as const;
