export const IMAGE_LIMITS = {
  megabytes: 25,
  megapixels: 64,
  /** Map makers export a battlefield at 256 px a square. */
  map: { megabytes: 100, megapixels: 256 },
  /** A Universal VTT file holds its picture as text, which is a third longer. */
  vttMegabytes: 150,
  /** For a map in a format that cannot be read a few rows at a time. */
  wholeMegapixels: 128,
  /** As stored, so that the campaign still fits in a campaign file. */
  campaignMegabytes: 300,
  ofPlayer: 40,
  uploadsAtOnce: 3,
} as const;

export const MEGABYTE = 1024 * 1024;

/** The longest side that is kept, in pixels. A map is zoomed into, so it keeps the most. */
export const IMAGE_SIDES = { portrait: 768, handout: 2048, map: 4096 } as const;
export type ImageUse = keyof typeof IMAGE_SIDES;

/** What may be sent, for a picture that will be kept at `side`. */
export function uploadLimits(side: number): { megabytes: number; megapixels: number } {
  return side > IMAGE_SIDES.handout ? IMAGE_LIMITS.map : IMAGE_LIMITS;
}

export interface UploadedImage {
  id: string;
  width: number;
  height: number;
}
