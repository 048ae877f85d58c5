import type { Notice } from "@/db/queries/notices";
import type { ReadMarks } from "@/rules/core/posts/read-marks";
import { projectEntry } from "@/rules/core/projection/entries";
import { loadEntries } from "../table/log";
import type { Letter } from "./letter";
import { MOST_QUOTED, quote } from "./quoting";
import type { Reading } from "./reading";

export function isUnread({ view }: Reading, { seatId, seq }: Notice): boolean {
  return (view.find<ReadMarks>("read-mark", seatId)?.seq ?? 0) < seq;
}

/** Whispers that have piled up go as one letter, which quotes the latest. */
export async function whisperLetter(
  reading: Reading,
  whispers: readonly Notice[],
): Promise<Letter> {
  const { database, table, view, words } = reading;
  const ids = whispers.slice(-MOST_QUOTED).map(({ subjectId }) => subjectId);
  const entries = (await loadEntries(database, table, ids)).sort((a, b) => a.seq - b.seq);
  const seen = entries.flatMap((entry) => projectEntry(table.state, view.viewer, entry) ?? []);
  return {
    title: words.t("notices.say.whispers", { count: whispers.length }),
    lines: [table.name, ...quote(reading, seen)],
    choices: [],
  };
}
