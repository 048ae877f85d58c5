import sharp from "sharp";

export function convert(webp: Buffer, format: "png" | "jpeg" | "gif" | "tiff"): Promise<Buffer> {
  return sharp(webp)
    .toFormat(format, format === "jpeg" ? { quality: 92 } : {})
    .toBuffer();
}
