import sharp, { type Metadata, type Sharp } from "sharp";
import { IMAGE_LIMITS, uploadLimits } from "@/rules/core/prep/image-limits";
import { refuse } from "@/rules/core/refusal";

const THUMB_SIDE = 320;
const MEGAPIXEL = 1_000_000;

export interface EncodedImage {
  readonly width: number;
  readonly height: number;
  readonly full: Buffer;
  readonly thumb: Buffer;
}

export async function encode(bytes: Uint8Array, side: number): Promise<EncodedImage> {
  const picture = await (isHeic(bytes) ? openHeic(bytes) : open(bytes, side));
  const full = await shrink(picture, side).catch(damaged);
  const { width, height } = await sharp(full).metadata();
  return { width, height, full, thumb: await shrink(sharp(full), THUMB_SIDE) };
}

/** sharp's own build has no decoder for HEVC. */
async function openHeic(bytes: Uint8Array): Promise<Sharp> {
  const { default: decode } = await import("heic-decode");
  const all = await decode.all({ buffer: bytes }).catch(damaged);
  try {
    const first = all[0] ?? damaged();
    const max = IMAGE_LIMITS.megapixels;
    if (first.width * first.height > max * MEGAPIXEL) refuse("image-too-many-pixels", { max });
    const { data, width, height } = await first.decode().catch(damaged);
    return sharp(data, { raw: { width, height, channels: 4 } });
  } finally {
    all.dispose();
  }
}

async function open(bytes: Uint8Array, side: number): Promise<Sharp> {
  if (bytes.length === 0) notAnImage();
  const header = await sharp(bytes, { limitInputPixels: false }).metadata().catch(notAnImage);
  const pixels = header.width * header.height;
  const { megapixels: max } = uploadLimits(side);
  if (pixels > max * MEGAPIXEL) refuse("image-too-many-pixels", { max });
  if (pixels > IMAGE_LIMITS.wholeMegapixels * MEGAPIXEL && !isReadByRows(bytes, header)) {
    refuse("image-read-whole", { max: IMAGE_LIMITS.wholeMegapixels });
  }
  return sharp(bytes, { autoOrient: true, failOn: "error", limitInputPixels: pixels });
}

function damaged(): never {
  return refuse("image-damaged");
}

function notAnImage(): never {
  return refuse("not-an-image");
}

function opening(bytes: Uint8Array, length: number): string {
  return Buffer.from(bytes.subarray(0, length)).toString("latin1");
}

/** By the brands that open the file, which tell it from its sibling AVIF. */
function isHeic(bytes: Uint8Array): boolean {
  return /^.{4}ftyp(?:.{4})*he[iv][cx]/s.test(opening(bytes, 40));
}

/** The decoders of other kinds hold every pixel in memory at once. */
function isReadByRows(bytes: Uint8Array, { format, isProgressive }: Metadata): boolean {
  if (format === "webp") return !opening(bytes, 2 ** 16).includes("VP8L");
  return (format === "jpeg" || format === "png") && !isProgressive;
}

function shrink(picture: Sharp, side: number): Promise<Buffer> {
  return picture
    .resize(side, side, { fit: "inside", withoutEnlargement: true })
    .webp({ quality: 82, effort: 3 })
    .toBuffer();
}
