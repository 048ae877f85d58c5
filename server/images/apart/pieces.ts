import sharp from "sharp";

export interface Size {
  width: number;
  height: number;
}

export interface Box extends Size {
  left: number;
  top: number;
}

/** A part of a picture, small to keep and quick to decode. */
export interface Piece extends Box {
  jpeg: Buffer;
}

const UNDER_TRANSPARENCY = "#414855";

export async function measure(webp: Buffer): Promise<Size> {
  const { width, height } = await sharp(webp).metadata();
  return { width, height };
}

/** WebP cannot be read in part, so a picture is decoded once for all its pieces. */
export async function cut(webp: Buffer, boxes: readonly Box[]): Promise<Piece[]> {
  const { data, info } = await sharp(webp)
    .flatten({ background: UNDER_TRANSPARENCY })
    .raw()
    .toBuffer({ resolveWithObject: true });
  const pieces: Piece[] = [];
  for (const box of boxes) {
    const jpeg = await sharp(data, { raw: info })
      .extract(box)
      .jpeg({ quality: 95, chromaSubsampling: "4:4:4" })
      .toBuffer();
    pieces.push({ ...box, jpeg });
  }
  return pieces;
}

/** Copies some parts of a piece onto a clear WebP, so that its encoder never meets the rest. */
export async function mask({ jpeg, width, height }: Piece, kept: readonly Box[]): Promise<Buffer> {
  const pixels = await sharp(jpeg).toColourspace("srgb").ensureAlpha().raw().toBuffer();
  const clear = Buffer.alloc(width * height * 4);
  for (const box of kept) {
    for (let y = box.top; y < box.top + box.height; y++) {
      const start = (y * width + box.left) * 4;
      pixels.copy(clear, start, start, start + box.width * 4);
    }
  }
  return sharp(clear, { raw: { width, height, channels: 4 } })
    .webp({ quality: 82, effort: 1 })
    .toBuffer();
}
