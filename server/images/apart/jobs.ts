// All that loads sharp is in this folder, and runs only in the picture process.
import sharp from "sharp";
import { convert } from "./convert";
import { encode } from "./encode";
import { cut, mask, measure } from "./pieces";

// Only pixel formats: SVG and the rest are documents, which can refer to other files.
const LOADERS = ["Jpeg", "Png", "Webp", "Nsgif", "Heif", "Tiff"].map(
  (format) => `VipsForeignLoad${format}Buffer`,
);
sharp.block({ operation: ["VipsForeignLoad"] });
sharp.unblock({ operation: LOADERS });
sharp.cache(false);
// Each thread holds its own rows of the picture.
sharp.concurrency(1);

export const JOBS = { encode, convert, measure, cut, mask };

export type Jobs = typeof JOBS;
