import { characters, sceneOfCharacter, whereIs } from "../../characters/character";
import { isAble } from "../../characters/player";
import { Reader } from "../../records/reader";
import type { RecordChange } from "../../records/store";
import { isRunning, scenes } from "../../scenes/scene";
import type { Transaction } from "../../transaction";
import { tokenId } from "../geometry";
import { tokens } from "../records";
import { withinAction } from "../../undo/record-action";
import { remembered } from "../remembered";
import { type Door, type GameMap, mapShelf, shownShelf, storedMap } from "../shelves";
import { storedWalls, wallShelf } from "../shelves";
import { type Barrier, type Line, shutDoors, stopsSight } from "../walls/barrier";
import { facadeOf } from "../walls/facade";
import { areaWithin } from "./areas";
import { outlineSeen } from "./eyesight";
import { mark, marksOf } from "./marking";
import { packedPoints } from "./packing";
import { patches, sights, strokes } from "./records";
import { hideWaiting, lookFor, looksForParty } from "./sighting";

/** A change of one of these may alter what anyone sees, wherever they stand. */
const GROUND: string[] = [mapShelf.kind, wallShelf.kind, shownShelf.kind, patches.kind];

const opaqueOf = remembered((walls: readonly Barrier[], doors: readonly Door[]): Line[] => {
  const facade = facadeOf(walls, doors);
  return [...facade.walls.filter(stopsSight), ...shutDoors(facade.doors)].map(({ line }) => line);
});

/** Whoever of the party comes to another scene brings along what theirs had uncovered. */
function carryKnowledge(tx: Transaction, earlier: Reader, characterIds: string[]): void {
  const journeys = new Set<string>();
  for (const id of characterIds) {
    const character = tx.find(characters, id);
    const [from, to] = [whereIs(earlier, id), character && sceneOfCharacter(character)];
    if (!character || !from || !to || from === to || !looksForParty(character)) continue;
    if (journeys.has(`${from} ${to}`)) continue;
    journeys.add(`${from} ${to}`);
    for (const patch of earlier.at(from).all(patches)) {
      tx.inScene(to, () => mark(tx, patch.mapId, marksOf(patch), true));
    }
  }
}

function forgetEndedScenes(tx: Transaction): void {
  for (const kind of [patches, strokes, sights]) {
    const ended = tx
      .all<{ id: string; sceneId: string }>(kind)
      .filter(({ sceneId }) => !isRunning(tx, sceneId));
    for (const { id } of ended) tx.remove(kind, id);
  }
}

/** Returns the ids of the sights that there now are in the scene. */
function lookRound(tx: Transaction, map: GameMap, afresh: boolean): string[] {
  const { sceneId } = tx;
  return tx.all(characters).flatMap((character) => {
    const looks = character.status === "active" && looksForParty(character);
    const token =
      looks && isAble(tx, character.id) && tx.find(tokens, tokenId(map.id, character.id));
    if (!token || token.hidden) return [];
    const { id, x, y } = token;
    const was = tx.find(sights, id);
    if (!afresh && was?.x === x && was.y === y) return id;
    const outline = outlineSeen(map, opaqueOf(storedWalls(tx, map.id), map.doors), token);
    tx.put(sights, { id, sceneId, mapId: map.id, x, y, outline: packedPoints(outline) });
    for (const [index, explored] of areaWithin(map, outline))
      mark(tx, map.id, { index, explored }, true);
    return id;
  });
}

function settleScene(tx: Transaction, afresh: boolean, touched: string[]): void {
  const map = storedMap(tx);
  const seeing = map?.fog && map.sight ? lookRound(tx, map, afresh) : [];
  for (const { id } of tx.all(sights)) if (!seeing.includes(id)) tx.remove(sights, id);
  lookFor(tx, afresh || map?.fog ? tx.all(characters).map(({ id }) => id) : touched);
}

/**
 * After every command, and outside its action: what each scene's party sees, and whom. So undo,
 * which puts tokens back, takes away nothing that has been seen.
 */
export function settleSight(tx: Transaction): void {
  const changes = tx.records.changes();
  const idsOf = (wanted: string): string[] =>
    changes.flatMap(({ kind, id }: RecordChange) => (kind === wanted ? id : []));
  const earlier = new Reader(tx.ruleset, tx.records.base);
  const moved = idsOf(tokens.kind).flatMap(
    (id) => tx.find(tokens, id) ?? earlier.find(tokens, id) ?? [],
  );
  const touched = [...idsOf(characters.kind), ...moved.map(({ characterId }) => characterId)];
  const afresh = changes.some(({ kind }) => GROUND.includes(kind));

  carryKnowledge(tx, earlier, idsOf(characters.kind));
  // Undoing a scene's end brings its fog back.
  if (idsOf(scenes.kind).length > 0) withinAction(tx, () => forgetEndedScenes(tx));
  const sceneIds = afresh
    ? Array.from(tx.records.all(shownShelf.kind), ({ id }) => id)
    : touched.flatMap((id) => [whereIs(tx, id) ?? [], whereIs(earlier, id) ?? []].flat());
  for (const sceneId of new Set(sceneIds)) {
    if (isRunning(tx, sceneId)) tx.inScene(sceneId, () => settleScene(tx, afresh, touched));
  }

  const covered = idsOf(mapShelf.kind).filter((id) => !earlier.find(mapShelf, id)?.fog);
  const onCovered =
    covered.length > 0 ? tx.all(tokens).filter(({ mapId }) => covered.includes(mapId)) : [];
  for (const { id, mapId, characterId } of [...moved, ...onCovered]) {
    const sceneId = tx.find(tokens, id) && whereIs(tx, characterId);
    if (sceneId) tx.inScene(sceneId, () => hideWaiting(tx, mapId, characterId));
  }
}
