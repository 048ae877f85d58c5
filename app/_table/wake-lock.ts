import { useEffect } from "react";

/** Keeps the screen on where the browser allows it, which needs https or localhost. */
export function useWakeLock(): void {
  useEffect(() => {
    if (!("wakeLock" in navigator)) return;
    let lock: Promise<WakeLockSentinel | null> | undefined;
    function hold(): void {
      // A low battery is one reason for a refusal, and the game goes on without.
      if (!document.hidden) lock = navigator.wakeLock.request("screen").catch(() => null);
    }
    hold();
    document.addEventListener("visibilitychange", hold);
    return () => {
      document.removeEventListener("visibilitychange", hold);
      void lock?.then((held) => held?.release());
    };
  }, []);
}
