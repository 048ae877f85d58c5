import { IMAGE_SIDES } from "@/rules/core/prep/image-limits";
import type { EncodedImage } from "./apart/encode";
import { PictureProcess } from "./picture-process";

export type { EncodedImage };

const FORMATS = [
  [/\.png$/i, "png"],
  [/\.(?:jpe?g|jfif)$/i, "jpeg"],
  [/\.gif$/i, "gif"],
  [/\.tiff?$/i, "tiff"],
] as const;

const files = new PictureProcess(10_000);

/**
 * Decodes a picture and makes a new one of its pixels alone: upright, with no metadata, and at
 * most `side` across. Pictures take turns, as a large one needs hundreds of megabytes.
 */
export function encodeImage(
  bytes: Uint8Array,
  side: number = IMAGE_SIDES.map,
): Promise<EncodedImage> {
  return files.run("encode", bytes, side);
}

/** A stored picture in the format that a file's name promises, if we write that one. */
export async function convertImage(webp: Buffer, name: string): Promise<Buffer> {
  const format = FORMATS.find(([extension]) => extension.test(name))?.[1];
  return format ? files.run("convert", webp, format) : webp;
}
