import type { Box, Piece, Size } from "./apart/pieces";
import { PictureProcess } from "./picture-process";

export type { Box, Piece, Size };

/** Its own, so that a long upload never keeps a table in the dark. */
const tiles = new PictureProcess(60_000);

export async function cutImage(
  webp: Buffer,
  boxesOf: (size: Size) => Box[],
): Promise<Size & { pieces: Piece[] }> {
  const size = await tiles.run("measure", webp);
  return { ...size, pieces: await tiles.run("cut", webp, boxesOf(size)) };
}

export function maskPiece(piece: Piece, kept: readonly Box[]): Promise<Buffer> {
  return tiles.run("mask", piece, kept);
}
