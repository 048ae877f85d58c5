import type { Transaction } from "../transaction";
import { seats } from "./seat";

/** A spectator keeps their characters on paper, but is told nothing that is those characters' own. */
export function leaveOutSpectators(tx: Transaction): void {
  for (const { before, after: entry } of tx.journal.changes()) {
    const { kind, audience } = entry;
    if (before || !Array.isArray(audience) || tx.ruleset.entries.get(kind)?.addressed) continue;
    const playing = audience.filter((id) => tx.find(seats, id)?.role !== "spectator");
    if (playing.length < audience.length) tx.journal.write({ ...entry, audience: playing });
  }
}
