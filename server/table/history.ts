import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Database } from "@/db/database";
import { beginHistory, selectHistory } from "@/db/queries/history";
import type { Viewer } from "@/rules/core/viewer";
import { PACKAGE_ROOT } from "@/server/paths";
import { newId } from "./ids";

/** A digest of the pages' sources, so that processes built apart from one release agree. */
const PAGES_STAMP = join(PACKAGE_ROOT, ".next", "sources.sha256");
export const RELEASE = existsSync(PAGES_STAMP)
  ? readFileSync(PAGES_STAMP, "utf8").slice(0, 16)
  : "dev";

export function startHistory({ db }: Database): Promise<void> {
  return beginHistory(db, newId(), RELEASE);
}

/** While this stays the same, a commit's number stands for the same views. */
export async function historyFor(database: Database, { seatId, role }: Viewer): Promise<string> {
  const parts = [await selectHistory(database), RELEASE, seatId, role];
  return createHash("sha256").update(parts.join()).digest("base64url").slice(0, 16);
}
