import { saveFile } from "@/client/api/save-file";
import { formatTime } from "@/client/ui/local-time";
import { entryText } from "@/client/kit/entries/entry-text";
import type { MergedSlots } from "@/client/kit/slots/merge-slots";
import type { Words } from "@/client/kit/words";
import type { EntryView } from "@/rules/core/protocol";
import { eveningName, eveningOf, type Evening } from "./evening";
import { sceneCaptions } from "@/client/kit/scenes/captions";
import { listItem, oneLine, STORY, storyItem } from "./markdown-text";
import { isObject } from "@/rules/core/json";

interface Chronicle {
  title: string;
  entries: EntryView[];
  evenings: Evening[];
  sceneName?: (sceneId: string, seq: number) => string;
}

/** An evening's recap leads it, whenever it was written. */
function recapsFirst(entries: EntryView[], evenings: Evening[]): EntryView[] {
  const recapOf = (evening?: Evening): EntryView | undefined =>
    entries.find(({ id }) => id === evening?.recapId);
  const recaps = new Map(evenings.map((evening) => [evening, recapOf(evening)]));
  const leading = (entry: EntryView): EntryView[] => {
    const evening = eveningOf(evenings, entry);
    const recap = evening && recaps.get(evening);
    return recap ? [recap, entry] : [entry];
  };
  return [...new Set(entries.flatMap(leading))];
}

function itemOf(
  head: string,
  entry: EntryView,
  textOf: (entry: EntryView) => string,
  words: Words,
): string {
  const { kind, view } = entry;
  if ((kind !== "post" && kind !== "recap") || !isObject(view))
    return listItem(head, textOf(entry));
  const around = textOf({ ...entry, view: { ...view, text: STORY } });
  return storyItem(head, around, String(view.text), words.t("ui.spoiler"));
}

export function markdownOf(
  { title, entries, evenings, sceneName = () => "" }: Chronicle,
  textOf: (entry: EntryView) => string,
  words: Words,
): string {
  const dayOf = (at: number): string => formatTime(new Date(at), words.locale, "date");
  const lines = [`# ${oneLine(title)}`];
  let section: string | undefined;
  let day: string | undefined;
  const story = recapsFirst(entries, evenings);
  const captions = sceneCaptions(story, sceneName);
  for (const entry of story) {
    const evening = eveningOf(evenings, entry);
    const began = dayOf(evening?.start.at ?? entry.at);
    const heading = evening ? `${eveningName(evening, words)} (${began})` : began;
    if (heading !== section) {
      lines.push("", `## ${oneLine(heading)}`, "");
      [section, day] = [heading, began];
    }
    // An evening played by post lasts for days.
    const isRecap = entry.id === evening?.recapId;
    if (!isRecap && dayOf(entry.at) !== day) {
      day = dayOf(entry.at);
      lines.push("", `### ${day}`, "");
    }
    const caption = captions.get(entry.id);
    if (caption) lines.push("", `#### ${oneLine(caption)}`, "");
    const marks = [
      formatTime(new Date(entry.at), words.locale, isRecap ? "dateTime" : "time"),
      entry.pinned && words.t("log.pinned"),
      entry.struck && words.t("log.struck"),
      entry.secret && words.t("chronicle.secret"),
    ].filter(Boolean);
    lines.push(itemOf(`**${marks.join(" · ")}**`, entry, textOf, words));
  }
  return `${lines.join("\n")}\n`;
}

export function download(
  campaignId: string,
  chronicle: Chronicle,
  slots: MergedSlots,
  words: Words,
): Promise<void> {
  const text = markdownOf(chronicle, (entry) => entryText(slots, entry, words), words);
  return saveFile(campaignId, { name: chronicle.title, extension: "md", text });
}
