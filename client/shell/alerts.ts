import { useTranslations } from "next-intl";
import { useEffect, useRef } from "react";
import { readStored } from "@/client/ui/stored";
import { useFromView, useTable } from "@/client/kit/hooks";
import { toast } from "@/client/ui/toast";
import { ownWaits } from "@/rules/core/waits/waiting";
import { showCount } from "./title-count";

export const SOUND_KEY = "alert:sound";
export const VIBRATION_KEY = "alert:vibration";

let context: AudioContext | undefined;

function wakeAudio(): AudioContext {
  context ??= new AudioContext();
  void context.resume();
  return context;
}

export function chime(): void {
  const audio = wakeAudio();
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

/** Tells someone who is looking elsewhere that the game waits for them. */
export function useMoveAlerts(): void {
  const { readOnly } = useTable();
  const t = useTranslations("waits");
  const moves = useFromView((view) => (readOnly ? [] : ownWaits(view.everywhere)));
  const known = useRef(moves);

  useEffect(() => showCount(moves.length), [moves.length]);
  useEffect(() => {
    // Safari plays later only what was started during a tap.
    function onTap(): void {
      if (readStored(SOUND_KEY)) wakeAudio();
    }
    addEventListener("click", onTap);
    return () => removeEventListener("click", onTap);
  }, []);
  useEffect(() => {
    const before = known.current;
    known.current = moves;
    const isNew = (field: "id" | "nudgedAt" | "remindedAt"): boolean =>
      moves.some((wait) => wait[field] && before.every((was) => was[field] !== wait[field]));
    if (isNew("nudgedAt")) toast(t("nudged"));
    if (isNew("remindedAt")) toast(t("reminded"));
    const arrived = isNew("id") || isNew("nudgedAt") || isNew("remindedAt");
    // A browser allows neither before the first tap on the page.
    if (!arrived || navigator.userActivation?.hasBeenActive === false) return;
    if (readStored(SOUND_KEY)) chime();
    if (readStored(VIBRATION_KEY)) buzz();
  }, [moves, t]);
}
