import type { Characters } from "../characters/character";
import type { View } from "../view";
import { apart, type Point, rounded, tokenId } from "./geometry";
import type { GameMap, Maps, ShownMap, Token, Tokens } from "./records";

/** A place on a map, in the map's own units; y grows downwards. */
export interface Position extends Point {
  mapId: string;
}

export function mapOnTable(view: View): GameMap | undefined {
  const { mapId } = view.one<ShownMap>("shown-map");
  return mapId === null ? undefined : view.find<Maps>("map", mapId);
}

/** The tokens of characters in play, as far as this viewer knows of them. */
export function tokensOn(view: View, mapId: string): Token[] {
  const inPlay = (id: string): boolean =>
    view.find<Characters>("character", id)?.status === "active";
  return view
    .all<Tokens>("token")
    .filter((token) => token.mapId === mapId && inPlay(token.characterId))
    .sort((a, b) => (a.id < b.id ? -1 : 1));
}

/** Where a character stands on the table's map, if that has a scale and the viewer sees them. */
export function positionOf(view: View, characterId: string): Position | null {
  const map = mapOnTable(view);
  const token = map?.scale ? view.find<Tokens>("token", tokenId(map.id, characterId)) : undefined;
  return token ? { mapId: token.mapId, x: token.x, y: token.y } : null;
}

export function hasHiddenToken(view: View, characterId: string): boolean {
  const map = mapOnTable(view);
  const token = map && view.find<Tokens>("token", tokenId(map.id, characterId));
  return !!token && (token.hidden || !!token.fogged);
}

function scaleOf(view: View, mapId: string): number | null {
  return view.find<Maps>("map", mapId)?.scale ?? null;
}

function metresFrom(view: View, a: Position | null, b: Position | null): number | null {
  if (!a || !b || a.mapId !== b.mapId) return null;
  const scale = scaleOf(view, a.mapId);
  return scale === null ? null : rounded(apart(a, b) * scale);
}

export function metresBetween(view: View, aId: string, bId: string): number | null {
  return metresFrom(view, positionOf(view, aId), positionOf(view, bId));
}

/** Nearest first. */
export function charactersNear(
  view: View,
  centre: Position,
  radius: number,
): { characterId: string; metres: number }[] {
  return tokensOn(view, centre.mapId)
    .flatMap((token) => {
      const metres = metresFrom(view, centre, token);
      return metres !== null && metres <= radius ? { characterId: token.characterId, metres } : [];
    })
    .sort((a, b) => a.metres - b.metres);
}
