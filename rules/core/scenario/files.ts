export const FOLDER_LIMITS = {
  /** Unpacked. */
  megabytes: 500,
  files: 20_000,
  /** A report names so many. */
  brokenLinks: 1_000,
} as const;

export const PAGE_ROLES = ["page", "npc", "handout"] as const;
export const PICTURE_ROLES = ["picture", "handout", "map"] as const;
export type PageRole = (typeof PAGE_ROLES)[number];
export type PictureRole = (typeof PICTURE_ROLES)[number];
export type Role = PageRole | PictureRole;

const LITTER = /^(?:\.(?!\.?$).*|__MACOSX|Thumbs\.db|desktop\.ini|Icon\r)$/is;

/** What an editor or the system leaves in a folder, and its owner never sees. */
export function isLitter(path: string): boolean {
  return path.split("/").some((part) => LITTER.test(part));
}

/** What a file is by its name, if it is anything that a scenario can use. */
export function sortOf(path: string): "page" | "picture" | null {
  if (/\.(?:md|markdown)$/i.test(path)) return "page";
  return /\.(?:png|jpe?g|jfif|webp|gif|avif|hei[cf]|tiff?)$/i.test(path) ? "picture" : null;
}
