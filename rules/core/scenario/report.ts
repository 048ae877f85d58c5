import type { Role } from "./files";

export type SkipReason =
  | "kind"
  | "name"
  | "twin"
  | "locked"
  | "damaged"
  | "not-text"
  | "long"
  | "large"
  | "picture"
  | "edited"
  | "chosen";

export interface Skipped {
  path: string;
  reason: SkipReason;
}

/** What an import of a folder did. The counts include what was there already, unchanged. */
export interface Report {
  pages: number;
  pictures: number;
  skipped: Skipped[];
  brokenLinks: { path: string; target: string }[];
}

export interface PreviewedFile {
  path: string;
  role: Role;
  /** What it may become. What is already an NPC, a handout or a map stays one. */
  roles: readonly Role[];
  /** "edited": it differs from a page that has been edited here. */
  state: "new" | "changed" | "same" | "edited";
  /** Of the page that it would replace. */
  revision?: number;
  /** If it is not UTF-8. */
  encoding?: string;
}

export interface Preview extends Report {
  files: PreviewedFile[];
}

/** The GM's answers to a preview, by the files' paths. */
export interface Choices {
  roles: Record<string, Role | "skip">;
  /** The revision that may be overwritten. If the page has been edited since, it stays. */
  overwrite: Record<string, number>;
}
