import type { Sort } from "@/rules/core/knowledge/knowledge";
import type { Beat } from "@/rules/core/story/beats";
import type { Words } from "./words";

/** Opening words and the things that they list, or with no things a whole sentence. */
export interface Line {
  words: string;
  things: { id: string; sort: Sort; title: string }[];
}

export interface Chapter {
  /** Empty for a scene with no name. */
  where: string;
  lines: Line[];
}

/** Told to a player of themselves, or to everyone of the party. */
type Voice = "you" | "party";

function openingOf(beat: Beat, voice: Voice, { t, phrase }: Words): string {
  if (beat.sort === "event") return phrase(beat.what);
  if (voice === "you" && beat.from !== null)
    return t("case.story.heard", { name: beat.from || t("case.someone") });
  return t(`case.story.${voice}`, { sort: beat.sort });
}

/** Sorts beats by place, in the order of arrival, and lists like things together. */
export function chaptersOf(beats: readonly Beat[], voice: Voice, words: Words): Chapter[] {
  const chapters = new Map<string, Line[]>();
  for (const beat of beats) {
    const lines = chapters.get(beat.where) ?? [];
    chapters.set(beat.where, lines);
    if (beat.sort === "place" && beat.from === null) continue;
    const opening = openingOf(beat, voice, words);
    const things =
      beat.sort === "event"
        ? []
        : [{ id: beat.id, sort: beat.sort, title: words.localized(beat.title) }];
    const like = things.length > 0 ? lines.find((line) => line.words === opening) : undefined;
    if (!like) lines.push({ words: opening, things });
    else if (!like.things.some(({ title }) => title === things[0]?.title))
      like.things.push(...things);
  }
  const onlyVisited = { words: words.t("case.story.visited", { voice }), things: [] };
  return [...chapters].map(([where, lines]) => ({
    where,
    lines: lines.length > 0 ? lines : [onlyVisited],
  }));
}

/** What follows a thing in a line: clues are sentences, which commas would run together. */
export function markAfter({ things }: Line, index: number): string {
  if (index < things.length - 1) return things.some(({ sort }) => sort === "clue") ? "; " : ", ";
  return /[.!?…]$/.test(things[index]?.title ?? "") ? "" : ".";
}

export function lineText(line: Line): string {
  const listed = line.things.map(({ title }, index) => title + markAfter(line, index));
  return `${line.words} ${listed.join("")}`.trim();
}
