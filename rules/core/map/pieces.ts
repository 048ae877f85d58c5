import { z } from "zod";
import { actingCharacter } from "../characters/access";
import { characters } from "../characters/character";
import { defineCommand } from "../command";
import { refuse } from "../refusal";
import { idSchema, nameSchema } from "../schemas";
import type { Table } from "../table";
import { MOST_PINS, MOST_PLACED, type Point, tokenId } from "./geometry";
import { type GameMap, type Maps, type Pin, pins, pointShape, tokens } from "./records";

/** A map that is not on the table is, for a player, no map at all. */
function knownMap(table: Table, mapId: string): GameMap {
  return (
    table.seenBy(table.sender).find<Maps>("map", mapId) ?? refuse("no-such-map", {}, "missing")
  );
}

function onMap({ width, height }: GameMap, { x, y }: Point): Point {
  if (x > width || y > height) refuse("off-the-map");
  return { x, y };
}

export function placeToken(table: Table, map: GameMap, characterId: string, at: Point): void {
  const id = tokenId(map.id, characterId);
  const hidden = table.find(tokens, id)?.hidden ?? false;
  table.put(tokens, { id, mapId: map.id, characterId, hidden, ...onMap(map, at) });
}

export function addPin(table: Table, map: GameMap, pin: Omit<Pin, "id" | "mapId">): void {
  if (table.all(pins).filter(({ mapId }) => mapId === map.id).length >= MOST_PINS) {
    refuse("pin-limit", { max: MOST_PINS });
  }
  const { label, hidden } = pin;
  table.put(pins, { id: table.newId(), mapId: map.id, label, hidden, ...onMap(map, pin) });
}

const tokenShape = { mapId: idSchema, characterId: idSchema };

/** Puts the token on the map if it is not there yet. */
const moveToken = defineCommand({
  type: "token.move",
  who: "player",
  input: { ...tokenShape, ...pointShape },
  run(table, { mapId, characterId, ...at }) {
    const map = knownMap(table, mapId);
    placeToken(table, map, actingCharacter(table, characters, characterId).id, at);
  },
});

const placeTokens = defineCommand({
  type: "token.place",
  who: "gm",
  input: {
    mapId: idSchema,
    places: z
      .array(z.strictObject({ characterId: idSchema, ...pointShape }))
      .min(1)
      .max(MOST_PLACED),
    hidden: z.boolean().default(false),
  },
  run(table, { mapId, places, hidden }) {
    const map = knownMap(table, mapId);
    for (const { characterId, ...at } of places) {
      placeToken(table, map, actingCharacter(table, characters, characterId).id, at);
      table.update(tokens, tokenId(mapId, characterId), (token) => void (token.hidden = hidden));
    }
  },
});

const hideToken = defineCommand({
  type: "token.hide",
  who: "gm",
  input: { ...tokenShape, hidden: z.boolean() },
  run(table, { mapId, characterId, hidden }) {
    table.update(tokens, tokenId(mapId, characterId), (token) => void (token.hidden = hidden));
  },
});

const removeToken = defineCommand({
  type: "token.remove",
  who: "gm",
  input: tokenShape,
  run(table, { mapId, characterId }) {
    table.remove(tokens, table.get(tokens, tokenId(mapId, characterId)).id);
  },
});

const createPin = defineCommand({
  type: "pin.add",
  who: "gm",
  input: { mapId: idSchema, ...pointShape, label: nameSchema, hidden: z.boolean().default(false) },
  run: (table, { mapId, ...pin }) => addPin(table, knownMap(table, mapId), pin),
});

const updatePin = defineCommand({
  type: "pin.update",
  who: "gm",
  input: {
    pinId: idSchema,
    label: nameSchema.optional(),
    hidden: z.boolean().optional(),
    at: z.strictObject(pointShape).optional(),
  },
  run(table, { pinId, label, hidden, at }) {
    const pin = table.get(pins, pinId);
    table.put(pins, {
      ...pin,
      ...onMap(knownMap(table, pin.mapId), at ?? pin),
      label: label ?? pin.label,
      hidden: hidden ?? pin.hidden,
    });
  },
});

const removePin = defineCommand({
  type: "pin.remove",
  who: "gm",
  input: { pinId: idSchema },
  run: (table, { pinId }) => table.remove(pins, table.get(pins, pinId).id),
});

export const TOKEN_COMMANDS = [moveToken, placeTokens, hideToken, removeToken] as const;
export const PIN_COMMANDS = [createPin, updatePin, removePin] as const;
