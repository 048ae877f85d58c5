import type { Entry } from "../entries/kind";
import type { EntryView } from "../protocol";
import type { Ruleset } from "../ruleset";
import type { Viewer } from "../viewer";

function inAudience({ audience }: Entry, { role, seatId }: Viewer): boolean {
  return audience === "all" || role === "gm" || (seatId !== null && audience.includes(seatId));
}

/** The only way out for an entry. Null is no trace of it. */
export function projectEntry(ruleset: Ruleset, viewer: Viewer, entry: Entry): EntryView | null {
  if (!inAudience(entry, viewer)) return null;
  const view = ruleset.entries.get(entry.kind)?.view(entry.data, viewer) ?? null;
  if (view === null) return null;
  const { id, kind, seq, at, struck, pinned } = entry;
  return { id, kind, seq, at, secret: entry.audience !== "all", struck, pinned, view };
}
