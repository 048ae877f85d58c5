import { withoutSpoilers } from "@/rules/core/posts/tags";
import type { EntryView } from "@/rules/core/protocol";
import { entryText } from "../words";
import { clip } from "./letter";
import type { Reading } from "./reading";

export const MOST_QUOTED = 10;
/** Of a Telegram message's 4,096 characters. */
const ROOM = 3_400;

/** The longest that any text may be, if all are to fit. Short ones leave their room to the long. */
function fairLength(texts: readonly string[]): number {
  const lengths = texts.map(({ length }) => length).sort((a, b) => a - b);
  let room = ROOM;
  for (const [done, length] of lengths.entries()) {
    const share = Math.floor(room / (lengths.length - done));
    if (length > share) return share;
    room -= length;
  }
  return ROOM;
}

/** Entries as the lines of a notice, which has no way to fold a spoiler. */
export function quote({ table, words }: Reading, entries: readonly EntryView[]): string[] {
  const cover = `[${words.t("ui.spoiler")}]`;
  const texts = entries.map((entry) =>
    withoutSpoilers(entryText(table.state.ruleset, entry, words), cover),
  );
  const most = fairLength(texts);
  return texts.map((text) => clip(text, most));
}
