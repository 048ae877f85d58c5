import { characters } from "../characters/character";
import { evenings } from "../chronicle/evenings";
import { viewFor } from "../projection/records";
import type { Reader } from "../records/reader";
import { controls, type Viewer } from "../viewer";
import { type Beat, beatsOf, withFinalFates } from "./beats";

/** So long with no news parts two sittings, for a group that marks no evenings. */
const PAUSE_MS = 8 * 3_600_000;
/** A sitting with less to tell is joined to the one before, as in a game by post. */
const FEWEST = 4;
const MOST = 60;

/** What a character saw and learnt in the sitting before the present one. */
export function previously(
  reader: Reader,
  viewer: Viewer,
  characterId: string,
  now: number,
): Beat[] {
  const character = reader.find(characters, characterId);
  if (!character || !controls(viewer, character)) return [];
  const bounds = reader
    .all(evenings)
    .flatMap(({ start, end }) => [start.seq, end?.seq ?? start.seq]);
  const told: Beat[] = [];
  let later = { seq: Infinity, at: now };
  let past = false;
  for (const beat of beatsOf(reader, viewFor(reader, viewer), characterId).reverse()) {
    const { seq, at } = later;
    const parted = at - beat.at >= PAUSE_MS || bounds.some((each) => beat.seq < each && each < seq);
    if ((parted && told.length >= FEWEST) || told.length === MOST) break;
    past ||= parted;
    if (past) told.unshift(beat);
    later = beat;
  }
  return withFinalFates(told);
}
