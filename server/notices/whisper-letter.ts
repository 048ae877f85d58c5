import type { Notice } from "@/db/queries/notices";
import type { ReadMarks } from "@/rules/core/posts/read-marks";
import { projectEntry } from "@/rules/core/projection/entries";
import { loadEntries } from "../table/log";
import { entryText } from "../words";
import { clip, type Letter } from "./letter";
import type { Reading } from "./reading";

const MOST_QUOTED = 10;
const ROOM = 3_500;

export function isUnread({ view }: Reading, { seatId, seq }: Notice): boolean {
  return (view.find<ReadMarks>("read-mark", seatId)?.seq ?? 0) < seq;
}

/** Whispers that have piled up go as one letter, which quotes the latest. */
export async function whisperLetter(
  reading: Reading,
  whispers: readonly Notice[],
): Promise<Letter> {
  const { database, table, view, words } = reading;
  const { ruleset } = table.state;
  const ids = whispers.slice(-MOST_QUOTED).map(({ subjectId }) => subjectId);
  const entries = (await loadEntries(database, table, ids)).sort((a, b) => a.seq - b.seq);
  const quoted = entries
    .flatMap((entry) => projectEntry(table.state, view.viewer, entry) ?? [])
    .map((entry) => clip(entryText(ruleset, entry, words), Math.floor(ROOM / ids.length)));
  return {
    title: words.t("notices.say.whispers", { count: whispers.length }),
    lines: [table.name, ...quoted],
    choices: [],
  };
}
