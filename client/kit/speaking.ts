import { useEffect, useEffectEvent } from "react";
import { flushSync } from "react-dom";
import { writeStored } from "@/client/ui/stored";
import type { SeatStorage } from "@/client/connection/storage";
import { withFields } from "./drafts";
import { useTable } from "./hooks";

export const MESSAGE_BOX = "message-box";
const ASKED = "shirma:speak";

/** Each scene remembers its own voice, since its NPCs are its own. */
export function voiceKey({ seatKey }: SeatStorage, sceneId: string): string {
  return `${seatKey}:chat-voice:${sceneId}`;
}

/** Gives the message box the voice of a character who is in this scene, and goes to it. */
export function useSpeakAs(): (characterId: string) => void {
  const { storage, store } = useTable();
  return (voice) => {
    const begun = storage.draft("chat");
    // Within the tap, or a phone would not open its keyboard.
    flushSync(() => {
      writeStored(voiceKey(storage, store.getState().view.sceneId), voice);
      if (begun) storage.setDraft("chat", JSON.stringify({ ...withFields({}, begun), voice }));
      dispatchEvent(new Event(ASKED));
    });
    document.getElementById(MESSAGE_BOX)?.focus();
  };
}

/** For a screen that may have the message box behind a tab. */
export function useAskedToSpeak(showBox: () => void): void {
  const onAsked = useEffectEvent(showBox);
  useEffect(() => {
    const listener = (): void => onAsked();
    addEventListener(ASKED, listener);
    return () => removeEventListener(ASKED, listener);
  }, []);
}
