import { LRUCache } from "lru-cache";
import { cellOf, cornerOf, eachRow, type Extent, PATCH } from "@/rules/core/map/fog/cells";
import { unpacked } from "@/rules/core/map/fog/packing";
import { PATCHES } from "@/rules/core/map/fog/records";
import type { Point } from "@/rules/core/map/geometry";
import { MEGABYTE } from "@/rules/core/prep/image-limits";
import { refuse } from "@/rules/core/refusal";
import { type Box, cutImage, maskPiece, type Piece, type Size } from "@/server/images/pieces";

/** A picture's patches, unmasked. They never leave the server. */
type CutPicture = Size & { pieces: Piece[] };

export interface Source {
  /** Names the picture, and the extent that it is stretched over. */
  key: string;
  map: Extent;
  load: () => Promise<Buffer>;
}

const KEPT_MS = 30 * 60_000;

/** The pixels of some cells, which are counted from the map's corner. */
function boxOf(map: Extent, picture: Size, { x, y }: Point, across: number, down: number): Box {
  const pixel = (cells: number, side: keyof Size): number =>
    Math.min(picture[side], Math.round((cells * cellOf(map) * picture[side]) / map[side]));
  const [left, top] = [pixel(x, "width"), pixel(y, "height")];
  return {
    left,
    top,
    width: pixel(x + across, "width") - left,
    height: pixel(y + down, "height") - top,
  };
}

async function cutUp({ map, load }: Source): Promise<CutPicture> {
  return cutImage(await load(), (picture) =>
    Array.from({ length: PATCHES }, (_, index) =>
      boxOf(map, picture, cornerOf(index), PATCH, PATCH),
    ).filter(({ width, height }) => width > 0 && height > 0),
  );
}

let cutting: Promise<unknown> = Promise.resolve();

const pictures = new LRUCache<string, CutPicture, Source>({
  maxSize: 64 * MEGABYTE,
  ttl: KEPT_MS,
  ttlAutopurge: true,
  updateAgeOnGet: true,
  ignoreFetchAbort: true,
  sizeCalculation: ({ pieces }) => pieces.reduce((sum, { jpeg }) => sum + jpeg.length, 1),
  // Pictures take turns, as each is some 50 MB while it is being cut.
  fetchMethod(_key, _stale, { context }) {
    const cut = cutting.then(() => cutUp(context));
    cutting = cut.catch(() => undefined);
    return cut;
  },
});

async function masked(source: Source, index: number, known: string): Promise<Buffer> {
  const picture = await pictures.forceFetch(source.key, { context: source });
  const corner = cornerOf(index);
  const whole = boxOf(source.map, picture, corner, PATCH, PATCH);
  const piece =
    picture.pieces.find(({ left, top }) => left === whole.left && top === whole.top) ??
    refuse("no-such-image", {}, "missing");
  const kept: Box[] = [];
  eachRow(unpacked(known), (row, from, to) => {
    const box = boxOf(source.map, picture, { x: corner.x + from, y: corner.y + row }, to - from, 1);
    kept.push({ ...box, left: box.left - piece.left, top: box.top - piece.top });
  });
  return maskPiece(piece, kept);
}

/** Every seat of a scene asks for the same tile at the same moment. */
const tiles = new LRUCache<string, Buffer, () => Promise<Buffer>>({
  maxSize: 16 * MEGABYTE,
  ttl: KEPT_MS,
  ignoreFetchAbort: true,
  sizeCalculation: (bytes, key) => bytes.length + key.length,
  fetchMethod: (_key, _stale, { context }) => context(),
});

/** One patch of a map's picture as WebP, with only the `known` cells in it. */
export function maskedTile(source: Source, index: number, known: string): Promise<Buffer> {
  return tiles.forceFetch(`${source.key} ${index} ${known}`, {
    context: () => masked(source, index, known),
  });
}
