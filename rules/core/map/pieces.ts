import { z } from "zod";
import { actingCharacter } from "../characters/access";
import { characters } from "../characters/character";
import { isAble } from "../characters/player";
import { defineCommand } from "../command";
import { defineEvent } from "../events";
import { refuse } from "../refusal";
import { idSchema, nameSchema } from "../schemas";
import type { Transaction } from "../transaction";
import { mapOnTable } from "./distance";
import { apart, MOST_PINS, MOST_PLACED, type Point, tokenId } from "./geometry";
import { type GameMap, type Maps, type Pin, pins, pointShape, tokens } from "./records";

/** A map that is not on the table is, for a player, no map at all. */
function knownMap(tx: Transaction, mapId: string): GameMap {
  return tx.seenBy(tx.sender).find<Maps>("map", mapId) ?? refuse("no-such-map", {}, "missing");
}

function onMap({ width, height }: GameMap, { x, y }: Point): Point {
  if (x > width || y > height) refuse("off-the-map");
  return { x, y };
}

export const tokenMoved = defineEvent<{ characterId: string }>("token-moved");

export function placeToken(tx: Transaction, map: GameMap, characterId: string, at: Point): void {
  const id = tokenId(map.id, characterId);
  const was = tx.find(tokens, id);
  const hidden = was?.hidden ?? false;
  tx.put(tokens, { id, mapId: map.id, characterId, hidden, ...onMap(map, at) });
  const moved = !was || apart(was, at) > 0;
  if (moved && mapOnTable(tx.view)?.id === map.id) tx.emit(tokenMoved, { characterId });
}

export function addPin(tx: Transaction, map: GameMap, pin: Omit<Pin, "id" | "mapId">): void {
  if (tx.all(pins).filter(({ mapId }) => mapId === map.id).length >= MOST_PINS) {
    refuse("pin-limit", { max: MOST_PINS });
  }
  const { label, hidden } = pin;
  tx.put(pins, { id: tx.newId(), mapId: map.id, label, hidden, ...onMap(map, pin) });
}

const tokenShape = { mapId: idSchema, characterId: idSchema };

/** Puts the token on the map if it is not there yet. */
const moveToken = defineCommand({
  type: "token.move",
  who: "player",
  input: { ...tokenShape, ...pointShape },
  run(tx, { mapId, characterId, ...at }) {
    const map = knownMap(tx, mapId);
    const { id, name } = actingCharacter(tx, characters, characterId);
    if (!tx.byGm && !isAble(tx, id)) refuse("cannot-move", { name }, "conflict");
    placeToken(tx, map, id, at);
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
  run(tx, { mapId, places, hidden }) {
    const map = knownMap(tx, mapId);
    for (const { characterId, ...at } of places) {
      placeToken(tx, map, actingCharacter(tx, characters, characterId).id, at);
      tx.update(tokens, tokenId(mapId, characterId), (token) => void (token.hidden = hidden));
    }
  },
});

const hideToken = defineCommand({
  type: "token.hide",
  who: "gm",
  input: { ...tokenShape, hidden: z.boolean() },
  run(tx, { mapId, characterId, hidden }) {
    tx.update(tokens, tokenId(mapId, characterId), (token) => void (token.hidden = hidden));
  },
});

const removeToken = defineCommand({
  type: "token.remove",
  who: "gm",
  input: tokenShape,
  run(tx, { mapId, characterId }) {
    tx.remove(tokens, tx.get(tokens, tokenId(mapId, characterId)).id);
  },
});

const createPin = defineCommand({
  type: "pin.add",
  who: "gm",
  input: { mapId: idSchema, ...pointShape, label: nameSchema, hidden: z.boolean().default(false) },
  run: (tx, { mapId, ...pin }) => addPin(tx, knownMap(tx, mapId), pin),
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
  run(tx, { pinId, label, hidden, at }) {
    const pin = tx.get(pins, pinId);
    tx.put(pins, {
      ...pin,
      ...onMap(knownMap(tx, pin.mapId), at ?? pin),
      label: label ?? pin.label,
      hidden: hidden ?? pin.hidden,
    });
  },
});

const removePin = defineCommand({
  type: "pin.remove",
  who: "gm",
  input: { pinId: idSchema },
  run: (tx, { pinId }) => tx.remove(pins, tx.get(pins, pinId).id),
});

export const TOKEN_COMMANDS = [moveToken, placeTokens, hideToken, removeToken] as const;
export const PIN_COMMANDS = [createPin, updatePin, removePin] as const;
