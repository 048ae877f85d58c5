import type { Sort } from "../knowledge/knowledge";
import { type Known, knownThings } from "../knowledge/lookup";
import type { Localized } from "../localized";
import type { Phrase } from "../phrase";
import type { Reader } from "../records/reader";
import type { View } from "../view";
import { type Fate, moments } from "./moment";

/** One thing learnt, or one thing that happened. */
export type Beat = { id: string; seq: number; at: number; where: string } & (
  | { sort: Sort; title: Localized | string; from: string | null }
  | { sort: "event"; what: Phrase; fate: Fate | null }
);

function learnt({ thingId: id, seq, at, where, sort, title, heard }: Known): Beat {
  return { id, seq, at, where, sort, title, from: heard ? (heard.by?.name ?? "") : null };
}

export function bySeq(a: Beat, b: Beat): number {
  return a.seq - b.seq || (a.id < b.id ? -1 : 1);
}

/** All that one character has learnt and seen, oldest first. The view decides what may be told. */
export function beatsOf(reader: Reader, view: View, characterId: string): Beat[] {
  const seen = reader
    .all(moments)
    .filter(({ witnessIds }) => witnessIds.includes(characterId))
    .map(({ id, seq, at, where, what, fate }): Beat => ({
      id,
      seq,
      at,
      where,
      sort: "event",
      what,
      fate,
    }));
  return [...knownThings(view, characterId).map(learnt), ...seen].sort(bySeq);
}

/** Of what befell one character only the end is told, and nothing of a death that the GM took back. */
export function withFinalFates<Told extends Beat>(beats: Told[]): Told[] {
  const fateIn = (beat: Beat | undefined): Fate | null =>
    beat?.sort === "event" ? beat.fate : null;
  return beats.filter((beat) => {
    const fate = fateIn(beat);
    if (!fate) return true;
    const own = beats.filter((each) => fateIn(each)?.characterId === fate.characterId);
    return own.at(-1) === beat && !(fate.state === "well" && fateIn(own.at(-2))?.state === "dead");
  });
}
