import { z } from "zod";
import { FIRST_SCENE } from "../protocol";
import { defineSingleton } from "../records/kind";
import type { Reader } from "../records/reader";
import type { Viewer } from "../viewer";
import { scenesOf, witnessOf } from "./standpoint";

const whereaboutsSchema = z.object({
  /** The scenes that have not ended, so that a command need not look through those that have. */
  running: z.array(z.string()),
  /** The scenes that have a player's character in them; never none. */
  party: z.array(z.string()),
  /** The scenes of each witness who is not simply in the party's first. */
  witnesses: z.record(z.string(), z.array(z.string())),
  /** Which scene the GM chose for those who have no character. */
  following: z.record(z.string(), z.string()),
});
export type Whereabouts = z.infer<typeof whereaboutsSchema>;

export interface WhereaboutsView {
  /** The viewer's own scenes; for a GM, the party's. */
  sceneIds: string[];
  /** For the GMs. */
  all: Whereabouts | null;
}

/** Who is in which scene. It is worked out again after whatever may have moved somebody. */
export const whereabouts = defineSingleton({
  kind: "whereabouts",
  schema: whereaboutsSchema,
  initial: { running: [FIRST_SCENE], party: [FIRST_SCENE], witnesses: {}, following: {} },
  view: (all: Whereabouts, { viewer }): WhereaboutsView =>
    viewer.role === "gm"
      ? { sceneIds: all.party, all }
      : { sceneIds: scenesOf(all, witnessOf(viewer)), all: null },
});
export type WhereaboutsRecord = typeof whereabouts;

/** For a GM, the party's. */
export function scenesOfViewer(reader: Reader, viewer: Viewer): string[] {
  const all = reader.one(whereabouts);
  return viewer.role === "gm" ? all.party : scenesOf(all, witnessOf(viewer));
}

/** A GM is in every scene. */
export function isIn(reader: Reader, viewer: Viewer, sceneId: string): boolean {
  return viewer.role === "gm" || scenesOfViewer(reader, viewer).includes(sceneId);
}
