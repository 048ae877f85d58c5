import { sortOf } from "@/rules/core/scenario/files";
import type { Choices, PreviewedFile, Report } from "@/rules/core/scenario/report";

interface Tally {
  pages: number;
  pictures: number;
  /** The files that were here already, just as they are. */
  same: number;
}

/** A report counts all that the folder holds; the GM is told what was new. */
export function tallyOf(report: Report, files: PreviewedFile[], { roles }: Choices): Tally {
  const same = files.filter(
    ({ path, state, role }) => state === "same" && (roles[path] ?? role) === role,
  );
  const samePages = same.filter(({ path }) => sortOf(path) === "page").length;
  return {
    pages: report.pages - samePages,
    pictures: report.pictures - (same.length - samePages),
    same: same.length,
  };
}
