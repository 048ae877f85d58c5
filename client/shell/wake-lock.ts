import { useEffect } from "react";

/** Keeps the screen on where the browser allows it, which needs https or localhost. */
export function useWakeLock(): void {
  useEffect(() => {
    if (!("wakeLock" in navigator)) return;
    const listening = new AbortController();
    let lock = Promise.resolve<WakeLockSentinel | null>(null);
    function hold(): void {
      lock = lock.then((held) =>
        document.hidden || held?.released === false
          ? held
          : navigator.wakeLock.request("screen").catch(() => null),
      );
    }
    hold();
    // Hiding the page releases the lock, and a browser may refuse it until the next tap.
    document.addEventListener("visibilitychange", hold, listening);
    document.addEventListener("click", hold, listening);
    return () => {
      listening.abort();
      void lock.then((held) => held?.release());
    };
  }, []);
}
