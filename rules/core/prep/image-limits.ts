export const IMAGE_LIMITS = {
  megabytes: 25,
  megapixels: 64,
  /** As stored, so that the campaign still fits in a campaign file. */
  campaignMegabytes: 300,
  ofPlayer: 40,
  uploadsAtOnce: 3,
} as const;

export const MEGABYTE = 1024 * 1024;

/** The longest side that is kept, in pixels. A map is zoomed into, so it keeps the most. */
export const IMAGE_SIDES = { portrait: 768, handout: 2048, map: 4096 } as const;
export type ImageUse = keyof typeof IMAGE_SIDES;

export interface UploadedImage {
  id: string;
  width: number;
  height: number;
}
