import { setTimeout as sleep } from "node:timers/promises";

type Nothing = undefined | null | false;

/** Polls until `look` gives something, and fails with `what` if it never does. */
export async function until<Found>(
  what: string,
  look: () => Found | Nothing | Promise<Found | Nothing>,
  timeoutMs = 20_000,
): Promise<Found> {
  const deadline = Date.now() + timeoutMs;
  for (;;) {
    const found = await look();
    if (found !== undefined && found !== null && found !== false) return found;
    if (Date.now() > deadline) throw new Error(`Gave up waiting for ${what}`);
    await sleep(15);
  }
}
