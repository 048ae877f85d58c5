import { byArrival } from "../characters/cast";
import { characters } from "../characters/character";
import { isOfParty } from "../characters/party";
import { playerOf } from "../characters/player";
import { evenings } from "../chronicle/evenings";
import { placeId } from "../knowledge/ids";
import { knowledge } from "../knowledge/knowledge";
import { viewFor } from "../projection/records";
import type { Reader } from "../records/reader";
import { ANY_GM } from "../viewer";
import { type Beat, beatsOf, bySeq, withFinalFates } from "./beats";

/** `onlyTo` names those who know it. It is null if every player does, so that it may be published. */
export type RecapBeat = Beat & { onlyTo: string[] | null };

/** A character may have studied a find that is still hidden from the players. */
function isWithheld(reader: Reader, { id, sort }: Beat): boolean {
  return (
    sort === "find" && reader.all(knowledge).some((each) => each.thingId === id && each.withheld)
  );
}

/** For a GM: what anyone of the party saw and learnt in an evening. */
export function eveningStory(reader: Reader, eveningId: string): RecapBeat[] {
  const { number, end } = reader.get(evenings, eveningId);
  const all = reader.all(characters).filter(isOfParty).sort(byArrival);
  const played = all.filter(({ id }) => playerOf(reader, id) !== null);
  const view = viewFor(reader, ANY_GM);
  const party = (played.length > 0 ? played : all).map(({ id, name, seatId }) => {
    const beats = beatsOf(reader, view, id);
    return {
      name,
      player: seatId ?? id,
      beats,
      knows: new Set(beats.map((beat) => beat.id)),
    };
  });
  // What was played before the evening was formally started belongs to it.
  const from = reader.all(evenings).find((each) => each.number === number - 1)?.end?.seq ?? 0;

  const knowersOf = (id: string): typeof party => party.filter(({ knows }) => knows.has(id));
  const isCommon = (id: string): boolean =>
    party.every((each) => knowersOf(id).some(({ player }) => player === each.player));
  const isKnownPlace = ({ where }: Beat): boolean => where === "" || isCommon(placeId(where));
  const beats = party
    .flatMap((each) => each.beats)
    .filter(({ seq }) => seq > from && seq <= (end?.seq ?? Infinity))
    .sort(bySeq);

  const first = new Map<string, RecapBeat>();
  for (const beat of beats) {
    if (first.has(beat.id)) continue;
    if (isWithheld(reader, beat) || !isCommon(beat.id)) {
      first.set(beat.id, { ...beat, onlyTo: knowersOf(beat.id).map(({ name }) => name) });
      continue;
    }
    // Telling a clue does not tell where it was found.
    const told = beats.find((each) => each.id === beat.id && isKnownPlace(each));
    first.set(beat.id, { ...(told ?? { ...beat, where: "" }), onlyTo: null });
  }
  return withFinalFates([...first.values()].sort(bySeq));
}
