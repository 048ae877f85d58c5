import { formatTime } from "@/client/i18n/local-time";
import { entryText } from "@/client/kit/entries/entry-text";
import type { MergedSlots } from "@/client/kit/slots/merge-slots";
import type { Words } from "@/client/kit/words";
import { saveFile } from "@/client/ui/save-file";
import type { EntryView } from "@/rules/core/protocol";
import { eveningName, eveningOf, type Evening } from "./evening";
import { fileName, listItem, oneLine } from "./markdown-text";

interface Chronicle {
  title: string;
  entries: EntryView[];
  evenings: Evening[];
}

function markdownOf(
  { title, entries, evenings }: Chronicle,
  slots: MergedSlots,
  words: Words,
): string {
  const lines = [`# ${oneLine(title)}`];
  let section: string | undefined;
  for (const entry of entries) {
    const date = new Date(entry.at);
    const evening = eveningOf(evenings, entry);
    const day = formatTime(evening ? new Date(evening.start.at) : date, words.locale, "date");
    const heading = evening ? `${eveningName(evening, words)} (${day})` : day;
    if (heading !== section) lines.push("", `## ${oneLine(heading)}`, "");
    section = heading;
    const marks = [
      entry.pinned && words.t("log.pinned"),
      entry.struck && words.t("log.struck"),
      entry.secret && words.t("chronicle.secret"),
    ].filter(Boolean);
    const time = formatTime(date, words.locale, "time");
    lines.push(listItem(`**${[time, ...marks].join(" · ")}**`, entryText(slots, entry, words)));
  }
  return `${lines.join("\n")}\n`;
}

export function download(chronicle: Chronicle, slots: MergedSlots, words: Words): void {
  const file = new Blob([markdownOf(chronicle, slots, words)], {
    type: "text/markdown;charset=utf-8",
  });
  saveFile(fileName(chronicle.title), file);
}
