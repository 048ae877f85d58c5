import sharp from "sharp";
import { IMAGE_LIMITS, IMAGE_SIDES } from "@/rules/core/prep/image-limits";
import { refuse } from "@/rules/core/refusal";

const THUMB_SIDE = 320;
const MAX_PIXELS = IMAGE_LIMITS.megapixels * 1_000_000;

// Only pixel formats: SVG and the rest are documents, which can refer to other files.
sharp.block({ operation: ["VipsForeignLoad"] });
sharp.unblock({
  operation: ["Jpeg", "Png", "Webp", "Nsgif", "Heif", "Tiff"].map(
    (format) => `VipsForeignLoad${format}Buffer`,
  ),
});
sharp.cache(false);

export interface EncodedImage {
  readonly width: number;
  readonly height: number;
  readonly full: Buffer;
  readonly thumb: Buffer;
}

let queue: Promise<unknown> = Promise.resolve();

/**
 * Decodes a picture and makes a new one of its pixels alone: upright, with no metadata, and at
 * most `side` across. Pictures take turns, as a large one needs hundreds of megabytes.
 */
export function encodeImage(
  bytes: Uint8Array,
  side: number = IMAGE_SIDES.map,
): Promise<EncodedImage> {
  const encoded = queue.then(() => encode(bytes, side));
  queue = encoded.catch(() => undefined);
  return encoded;
}

function notAnImage(): never {
  return refuse("not-an-image");
}

async function encode(bytes: Uint8Array, side: number): Promise<EncodedImage> {
  if (bytes.length === 0) notAnImage();
  const header = await sharp(bytes, { limitInputPixels: false }).metadata().catch(notAnImage);
  if (header.width * header.height > MAX_PIXELS) {
    refuse("image-too-many-pixels", { max: IMAGE_LIMITS.megapixels });
  }
  const { data: full, info } = await shrink(bytes, side).catch(() =>
    header.compression === "hevc" ? refuse("image-heic") : refuse("image-damaged"),
  );
  const { data: thumb } = await shrink(full, THUMB_SIDE);
  return { width: info.width, height: info.height, full, thumb };
}

function shrink(
  bytes: Uint8Array,
  side: number,
): Promise<{ data: Buffer; info: { width: number; height: number } }> {
  return sharp(bytes, { autoOrient: true, failOn: "error", limitInputPixels: MAX_PIXELS })
    .resize(side, side, { fit: "inside", withoutEnlargement: true })
    .webp({ quality: 82, effort: 3 })
    .toBuffer({ resolveWithObject: true });
}
