import { viewFor } from "../projection/records";
import type { Reader } from "../records/reader";
import { scenesOfViewer, whereabouts } from "../scenes/whereabouts";
import type { Viewer } from "../viewer";
import type { Maps } from "./records";

/** The scenes in which a viewer has a map before them, and so can point at it or see a ping. */
export function scenesWithMap(reader: Reader, viewer: Viewer, mapId: string): string[] {
  const own = scenesOfViewer(reader, viewer);
  const sceneIds = viewer.role === "gm" ? [...own, ...reader.one(whereabouts).running] : own;
  return sceneIds.filter((id) => viewFor(reader.at(id), viewer).find<Maps>("map", mapId));
}
