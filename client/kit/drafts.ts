import { readStored, writeStored } from "@/client/ui/stored";
import { isObject } from "@/rules/core/json";
import type { Outcome } from "@/client/connection/outbox";
import { useTableState } from "./hooks";

/** The start of every key under which this device remembers something for this seat. */
export function useSeatKey(): string {
  return useTableState(({ campaign, view }) => `${campaign.id}:${view.viewer.seatId}`);
}

/** Puts refused words back in the composer, before whatever was typed since. */
export function restoreChat(seatKey: string, text: string): void {
  const key = `${seatKey}:chat`;
  writeStored(key, [text, readStored(key)].filter(Boolean).join("\n"));
}

/** Squares the drafts with a command that an earlier page wrote and this one delivered. */
export function settleDrafts(seatKey: string, command: unknown, outcome: Outcome): void {
  if (!isObject(command) || typeof command.text !== "string") return;
  if (outcome && command.type === "chat.say") restoreChat(seatKey, command.text);
  if (outcome || command.type !== "post.write") return;
  for (const part of ["text", "aside", "note", "dice"])
    writeStored(`${seatKey}:post:${part}`, null);
}
