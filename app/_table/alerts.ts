import { useEffect, useRef } from "react";
import { readStored } from "@/app/_ui/stored";
import { useFromView, useSlots, useTable } from "./hooks";
import { ownMoves } from "./waiting";

export const SOUND_KEY = "alert:sound";
export const VIBRATION_KEY = "alert:vibration";

let audio: AudioContext | undefined;

export function chime(): void {
  audio ??= new AudioContext();
  void audio.resume();
  for (const [index, pitch] of [660, 880].entries()) {
    const start = audio.currentTime + index * 0.14;
    const tone = new OscillatorNode(audio, { frequency: pitch });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.15, start).exponentialRampToValueAtTime(0.001, start + 0.4);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.4);
  }
}

export function buzz(): void {
  if ("vibrate" in navigator) navigator.vibrate([120, 60, 120]);
}

const COUNT = /^\(\d+\) /;

/** Next rewrites the title on navigation, so the count is put back whenever the head changes. */
function showCount(count: number): () => void {
  function write(shown: number): void {
    const title = (shown > 0 ? `(${shown}) ` : "") + document.title.replace(COUNT, "");
    if (document.title !== title.trim()) document.title = title;
  }
  const observer = new MutationObserver(() => write(count));
  observer.observe(document.head, { childList: true, subtree: true, characterData: true });
  write(count);
  return () => {
    observer.disconnect();
    write(0);
  };
}

/** Tells someone who is looking elsewhere that the game waits for them. */
export function useMoveAlerts(): void {
  const slots = useSlots();
  const { readOnly } = useTable();
  const moves = useFromView((view) => (readOnly ? [] : ownMoves(slots, view)));
  const known = useRef(moves);

  useEffect(() => showCount(moves.length), [moves.length]);
  useEffect(() => {
    const arrived = moves.some((id) => !known.current.includes(id));
    known.current = moves;
    // A browser allows neither before the first tap on the page.
    if (!arrived || navigator.userActivation?.hasBeenActive === false) return;
    if (readStored(SOUND_KEY)) chime();
    if (readStored(VIBRATION_KEY)) buzz();
  }, [moves]);
}
