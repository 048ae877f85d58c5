import type { ViewContext } from "../records/kind";
import type { RecordChange } from "../records/store";
import { scenesOfViewer } from "../scenes/whereabouts";
import { shownShelf } from "./shelves";

/** Those of the viewer's scenes that have this map on the table. */
export function scenesShowing(
  mapId: string,
  { viewer, reader }: Omit<ViewContext, "rev">,
): string[] {
  const sceneIds = reader.confined ? [reader.sceneId] : scenesOfViewer(reader, viewer);
  return sceneIds.filter((id) => reader.at(id).one(shownShelf).mapId === mapId);
}

export function seesMap(mapId: string, context: ViewContext): boolean {
  return context.viewer.role === "gm" || scenesShowing(mapId, context).length > 0;
}

export function shownChanged({ kind }: RecordChange): boolean {
  return kind === shownShelf.kind;
}
