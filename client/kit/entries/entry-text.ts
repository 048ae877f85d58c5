import { textOf } from "@/rules/core/entries/wording";
import type { EntryView } from "@/rules/core/protocol";
import type { MergedSlots } from "../slots/merge-slots";
import type { EntryCard } from "../slots/slots";
import type { Words } from "../words";

export function cardOf(slots: MergedSlots, entry: EntryView): EntryCard | undefined {
  return slots.entries.find(({ kind }) => kind === entry.kind);
}

export function groupOf(slots: MergedSlots, entry: EntryView): NonNullable<EntryCard["group"]> {
  return cardOf(slots, entry)?.group ?? "roll";
}

export function entryText(slots: MergedSlots, entry: EntryView, words: Words): string {
  return textOf(slots.wording ?? {}, entry, words);
}
