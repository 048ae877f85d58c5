import { z } from "zod";
import { actingCharacter } from "../characters/access";
import { characters } from "../characters/character";
import { isAble } from "../characters/player";
import { defineCommand, runCommand } from "../command";
import { defineEvent } from "../events";
import { refuse } from "../refusal";
import { idSchema, nameSchema } from "../schemas";
import type { Transaction } from "../transaction";
import { mapOnTable, type Position } from "./distance";
import { apart, MOST_PINS, MOST_PLACED, type Point, tokenId, within } from "./geometry";
import { type GameMap, type Maps, type Pin, pins, pointShape, tokens } from "./records";
import { pointSchema } from "./shelves";
import { canWalk, MOST_TURNS } from "./walls/route";

/** A map that is not on the table is, for a player, no map at all. */
export function knownMap(tx: Transaction, mapId: string): GameMap {
  return tx.seenBy(tx.sender).find<Maps>("map", mapId) ?? refuse("no-such-map", {}, "missing");
}

function onMap({ width, height }: GameMap, { x, y }: Point): Point {
  if (x > width || y > height) refuse("off-the-map");
  return { x, y };
}

export const tokenMoved = defineEvent<{ characterId: string }>("token-moved");

export function placeToken(
  tx: Transaction,
  map: GameMap,
  characterId: string,
  at: Point,
  via: Point[] = [],
): void {
  const id = tokenId(map.id, characterId);
  const was = tx.find(tokens, id);
  const hidden = was?.hidden ?? false;
  // A player turns only in what is uncovered. The GM's way, or a hidden one, may be a secret.
  const watched = was && !tx.byGm && !hidden && !tx.get(characters, characterId).hidden;
  const trail =
    watched && via.length > 0 ? [was, ...via].map((point) => within(map, point)) : undefined;
  tx.put(tokens, { ...was, id, mapId: map.id, characterId, hidden, trail, ...onMap(map, at) });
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

/** The turns that a token takes on its way. */
export const viaSchema = z.array(pointSchema).max(MOST_TURNS).default([]);
export const positionSchema = pointSchema.extend({ mapId: idSchema });

/** Carries a token along a route on the table's map. Walls stop a player, and never the GM. */
export function walkToken(
  tx: Transaction,
  characterId: string,
  to: Position,
  via: Point[],
): Point[] {
  const map = mapOnTable(tx.view);
  const token = tx.find(tokens, tokenId(to.mapId, characterId));
  if (map?.id !== to.mapId || !token) refuse("token-not-placed", {}, "conflict");
  const points = [token, ...via, to].map((point) => onMap(map, point));
  if (!tx.byGm && !canWalk(tx.view, map, points)) refuse("no-way-through", {}, "conflict");
  placeToken(tx, map, characterId, to, via);
  return points;
}

/** In a fight a step under fog shows something new, so it is never free. */
function moveUnderFog(tx: Transaction, characterId: string, to: Position, via: Point[]): void {
  const token = tx.find(tokens, tokenId(to.mapId, characterId));
  const route = token && { mapId: to.mapId, characterId, points: [token, ...via, to] };
  const action = route && tx.ruleset.moveAction?.(tx.view, route);
  if (action) runCommand(tx, action);
  else walkToken(tx, characterId, to, via);
}

const tokenShape = { mapId: idSchema, characterId: idSchema };

/** Puts the token on the map if it is not there yet, which under fog only the GM may. */
const moveToken = defineCommand({
  type: "token.move",
  who: "player",
  input: { ...tokenShape, ...pointShape, via: viaSchema },
  run(tx, { mapId, characterId, via, ...at }) {
    const map = knownMap(tx, mapId);
    const { id, name } = actingCharacter(tx, characters, characterId);
    if (!tx.byGm && !isAble(tx, id)) refuse("cannot-move", { name }, "conflict");
    if (map.fog && !tx.byGm) moveUnderFog(tx, id, { mapId, ...at }, via);
    else placeToken(tx, map, id, at, via);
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
    at: pointSchema.optional(),
  },
  run(tx, { pinId, label, hidden, at }) {
    const pin = tx.get(pins, pinId);
    tx.put(pins, {
      ...pin,
      ...onMap(knownMap(tx, pin.mapId), at ?? pin),
      label: label ?? pin.label,
      hidden: hidden ?? pin.hidden,
      ...(pin.hidden && hidden === false && { revealed: true }),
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
