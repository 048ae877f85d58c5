import { isObject } from "../../json";
import type { Reader } from "../../records/reader";
import type { RecordChange } from "../../records/store";
import { mapShelf } from "../shelves";

/** The pictures of maps under fog. A page or a handout may hold the same ones. */
export function coveredPictures(reader: Reader): string[] {
  return reader.all(mapShelf).flatMap(({ fog, imageId }) => (fog && imageId) || []);
}

/** For `watches`, on a kind whose view asks `coveredPictures`. */
export function coverChanged({ kind, before, after }: RecordChange): boolean {
  const covered = (map: unknown): boolean => isObject(map) && map.fog === true;
  return kind === mapShelf.kind && covered(before?.data) !== covered(after?.data);
}
