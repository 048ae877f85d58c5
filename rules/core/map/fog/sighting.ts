import { characterAdded } from "../../characters/add";
import { characters, type Identity } from "../../characters/character";
import { isFoe } from "../../characters/stance";
import { on } from "../../events";
import { knowledge } from "../../knowledge/knowledge";
import type { Transaction } from "../../transaction";
import { type Point, tokenId } from "../geometry";
import { tokens } from "../records";
import { type GameMap, mapShelf, storedMap, type Token } from "../shelves";
import { kept } from "../remembered";
import { enclosure } from "./areas";
import { isInside, type Runs } from "./cells";
import { unpacked, unpackedPoints } from "./packing";
import {
  layersOf,
  patches,
  patchId,
  type Sight,
  sights,
  type Stroke,
  strokes,
  strokesId,
} from "./records";

/** A friendly NPC is not one, or a prisoner would show his cell. */
function isInParty({ seatId, npc, hidden }: Identity): boolean {
  return seatId !== null || (!npc && !hidden);
}

/** The scene shares what they see. What a hidden one saw would show the others where they are. */
export function looksForParty(character: Identity): boolean {
  return isInParty(character) && !character.hidden;
}

/** An NPC whom the party has never seen on a map is hidden, until it does. */
function keepUnseen(tx: Transaction, characterId: string): void {
  const character = tx.get(characters, characterId);
  const { status, hidden, sighting } = character;
  if (status !== "active" || hidden || sighting || isInParty(character)) return;
  tx.put(characters, { ...character, hidden: true, sighting: "unseen" });
  if (!isFoe(character)) return;
  // A foe who was added before the map was covered has been met only by standing in the cast.
  for (const { id, thingId, at } of tx.all(knowledge)) {
    if (thingId === characterId && at === character.added) tx.remove(knowledge, id);
  }
}

function catchSight(tx: Transaction, map: GameMap, characterId: string): void {
  const character = tx.get(characters, characterId);
  const { hidden, sighting } = character;
  const first = map.fog && !hidden && !sighting && !isInParty(character);
  if (first || sighting === "unseen")
    tx.put(characters, { ...character, hidden: false, sighting: "seen" });
}

/** They leave the fog for somewhere off the map, in plain view. One whom the GM hid stays hidden. */
export function comeOutOfFog(tx: Transaction, characterId: string): void {
  const [character, map] = [tx.get(characters, characterId), storedMap(tx)];
  if (character.sighting === "unseen")
    tx.put(characters, { ...character, hidden: false, sighting: "seen" });
  const token = map && tx.find(tokens, tokenId(map.id, characterId));
  if (token?.fogged) tx.remove(tokens, token.id);
}

/** By the party's eyes, or only by the GM's hand. */
type Shown = "eyes" | "hand";

const fieldOf = kept(({ outline }: Sight) => enclosure(unpackedPoints(outline)));

function viewOf(tx: Transaction, map: GameMap): (point: Point) => Shown | null {
  if (!map.fog) return () => "eyes";
  const fields = tx.all(sights).flatMap((sight) => (sight.mapId === map.id ? fieldOf(sight) : []));
  function revealed(index: number): Runs {
    const patch = tx.find(patches, patchId(tx.sceneId, map.id, index));
    return patch ? layersOf(patch).revealed : [];
  }
  return (point) => {
    if (fields.some((encloses) => encloses(point))) return "eyes";
    return isInside(map, revealed, point) ? "hand" : null;
  };
}

/** Puts a first sighting down to the stroke that uncovered the place. */
function creditStroke(tx: Transaction, map: GameMap, token: Token): void {
  const { characterId } = token;
  const latest = tx.find(strokes, strokesId(tx.sceneId, map.id));
  if (!latest || tx.get(characters, characterId).sighting !== "unseen") return;
  const uncovers = ({ reveal, changed }: Stroke): boolean =>
    reveal &&
    isInside(map, (at) => unpacked(changed.find(({ index }) => index === at)?.revealed), token);
  const stroke = latest.made.findLast(uncovers);
  if (!stroke) return;
  const knowledgeIds = tx
    .all(knowledge)
    .flatMap(({ id, thingId }) => (thingId === characterId ? id : []));
  const shown = [...(stroke.shown ?? []), { characterId, knowledgeIds }];
  const made = latest.made.map((each) => (each === stroke ? { ...each, shown } : each));
  tx.put(strokes, { ...latest, made });
}

/** Whoever the party has seen for itself stays known, whatever stroke is taken back. */
function clearCredit(tx: Transaction, map: GameMap, characterId: string): void {
  const latest = tx.find(strokes, strokesId(tx.sceneId, map.id));
  const isTheirs = (each: { characterId: string }): boolean => each.characterId === characterId;
  if (!latest?.made.some(({ shown }) => shown?.some(isTheirs))) return;
  const made = latest.made.map(({ shown = [], ...stroke }) => ({
    ...stroke,
    shown: shown.filter((each) => !isTheirs(each)),
  }));
  tx.put(strokes, { ...latest, made });
}

/** Those whom only a stroke that is now taken back had shown are unseen again, and were never met. */
export function withdrawSightings(tx: Transaction, mapId: string, { shown = [] }: Stroke): void {
  const map = storedMap(tx);
  if (map?.id !== mapId) return;
  const inView = viewOf(tx, map);
  for (const { characterId, knowledgeIds } of shown) {
    const character = tx.find(characters, characterId);
    const token = tx.find(tokens, tokenId(mapId, characterId));
    if (character?.status !== "active" || isInParty(character)) continue;
    if (!token || inView(token)) continue;
    // One whom the GM has hidden since stays hidden on the GM's word.
    const sighting = character.hidden ? undefined : "unseen";
    tx.put(characters, { ...character, hidden: true, sighting });
    for (const { id, thingId } of tx.all(knowledge)) {
      if (thingId === characterId && !knowledgeIds.includes(id)) tx.remove(knowledge, id);
    }
  }
}

/** Players keep the look of an NPC who goes into the fog, and learn the rest when they meet again. */
function keepLastSeen(tx: Transaction, map: GameMap | undefined, id: string): void {
  const character = tx.find(characters, id);
  if (!character) return;
  const { status, hidden, sheet, lastSeen } = character;
  const token = map && tx.find(tokens, tokenId(map.id, id));
  // A hidden token counts too, or it would show whether it stands in the party's view.
  const unseen = token?.fogged ?? (map?.fog && token?.hidden && !isInParty(character));
  const lost = status === "active" && !hidden && Boolean(unseen);
  if (lost !== (lastSeen !== undefined))
    tx.put(characters, {
      ...character,
      lastSeen: lost ? sheet : undefined,
      lastSeenAt: lost ? tx.seq : undefined,
    });
}

/** Works out which of these characters the party of the present scene can see. */
export function lookFor(tx: Transaction, characterIds: readonly string[]): void {
  const map = storedMap(tx);
  if (map) lookOver(tx, map, characterIds);
  for (const id of characterIds) keepLastSeen(tx, map, id);
}

function lookOver(tx: Transaction, map: GameMap, characterIds: readonly string[]): void {
  const inView = viewOf(tx, map);
  for (const id of characterIds) {
    const [character, token] = [tx.find(characters, id), tx.find(tokens, tokenId(map.id, id))];
    if (character?.status !== "active" || !token) continue;
    const shown = isInParty(character) ? "eyes" : inView(token);
    const fogged = shown ? undefined : true;
    if (fogged !== token.fogged) tx.put(tokens, { ...token, fogged });
    if (shown && !token.hidden) {
      if (shown === "hand") creditStroke(tx, map, token);
      else clearCredit(tx, map, id);
      catchSight(tx, map, id);
    } else if (map.fog) keepUnseen(tx, id);
  }
}

/** Foes who are stood on a fogged map before it is put up have not been seen either. */
export function hideWaiting(tx: Transaction, mapId: string, characterId: string): void {
  const [character, shown] = [tx.find(characters, characterId), storedMap(tx)];
  if (!character || !isFoe(character) || !tx.find(mapShelf, mapId)?.fog) return;
  if (!shown || !tx.find(tokens, tokenId(shown.id, characterId))) keepUnseen(tx, characterId);
}

/** A new NPC has no token yet, and would be known by name before the GM could place it. */
export const hideArrivals = on(characterAdded, (tx, { characterId }) => {
  if (storedMap(tx)?.fog) keepUnseen(tx, characterId);
});
