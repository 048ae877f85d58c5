import type { Entry } from "../entries/kind";
import { type EntryView, FIRST_SCENE } from "../protocol";
import type { Reader } from "../records/reader";
import { isOpenToAll, scenes } from "../scenes/scene";
import { witnessOf } from "../scenes/standpoint";
import type { Viewer } from "../viewer";

function mayRead(reader: Reader, viewer: Viewer, entry: Entry): boolean {
  const { audience, witnesses, sceneId = FIRST_SCENE } = entry;
  if (viewer.role === "gm" || audience === "table") return true;
  if (audience !== "all") return viewer.seatId !== null && audience.includes(viewer.seatId);
  if (!witnesses || witnesses.includes(witnessOf(viewer))) return true;
  // With no witness at all, it was the GMs' own preparation.
  return witnesses.length > 0 && isOpenToAll(reader.find(scenes, sceneId));
}

/** The only way out for an entry. Null is no trace of it. */
export function projectEntry(reader: Reader, viewer: Viewer, entry: Entry): EntryView | null {
  if (!mayRead(reader, viewer, entry)) return null;
  const view =
    reader.ruleset.entries.get(entry.kind)?.view(entry.data, viewer, entry.struck) ?? null;
  if (view === null) return null;
  const { id, kind, seq, at, struck, pinned, audience } = entry;
  const sceneId = audience === "table" ? null : (entry.sceneId ?? FIRST_SCENE);
  return { id, kind, seq, at, sceneId, secret: Array.isArray(audience), struck, pinned, view };
}
