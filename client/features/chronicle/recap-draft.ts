import { cardOf, entryText } from "@/client/kit/entries/entry-text";
import type { MergedSlots } from "@/client/kit/slots/merge-slots";
import type { Words } from "@/client/kit/words";
import { LIMITS } from "@/rules/core/limits";
import type { EntryView } from "@/rules/core/protocol";
import { oneLine } from "./markdown-text";

const LONGEST_LINE = 280;

function section(title: string, lines: string[]): string[] {
  const short = (line: string): string =>
    line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE)}…` : line;
  return lines.length === 0
    ? []
    : [[`**${title}**`, ...lines.map((line) => `- ${oneLine(short(line))}`)].join("\n")];
}

/** Give it entries as the whole table saw them, since everyone will read the result. */
export function draftRecap(entries: EntryView[], slots: MergedSlots, words: Words): string {
  const standing = entries.filter(({ struck, kind }) => !struck && kind !== "recap");
  const pins = standing
    .filter(({ pinned }) => pinned)
    .map((entry) => entryText(slots, entry, words));
  const marks = standing.flatMap(
    (entry) => cardOf(slots, entry)?.recap?.(entry.view ?? {}, words) ?? [],
  );
  return [
    ...section(words.t("chronicle.recap.pins"), pins),
    ...section(words.t("chronicle.recap.marks"), marks),
  ]
    .join("\n\n")
    .slice(0, LIMITS.post);
}
