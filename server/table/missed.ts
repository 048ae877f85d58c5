import type { Database } from "@/db/database";
import { isOfThisEpoch, selectBodies } from "@/db/queries/history";
import type { Decision } from "@/rules/core/decide";
import { leaned } from "@/rules/core/projection/lean";
import { asOne, frameSince } from "@/rules/core/projection/since";
import type { Frame } from "@/rules/core/protocol";
import type { Viewer } from "@/rules/core/viewer";
import type { Held } from "@/rules/live-protocol";
import { checked } from "./checked";
import { historyFor } from "./history";
import type { OpenTable } from "./open-table";

/** Past either, a snapshot is the lighter. */
const MOST_MISSED = { commits: 500, bytes: 2_000_000 };

async function decisionsAfter(
  database: Database,
  { id, seq }: OpenTable,
  since: number,
): Promise<Decision[] | null> {
  if (since === seq) return [];
  const range = { after: since, upTo: seq, bytes: MOST_MISSED.bytes };
  const rows = await selectBodies<Decision>(database, id, range);
  // A commit has no body once it is pruned, or if it changed the campaign's settings.
  const decisions = rows.flatMap(({ body }) => body ?? []);
  return decisions.length === seq - since ? decisions : null;
}

/**
 * The one frame that brings a client from what it holds up to the table, or null if only a
 * snapshot can. It runs in the campaign's turn.
 */
export async function missedFrame(
  database: Database,
  table: OpenTable,
  viewer: Viewer,
  { since, history, lean }: Held,
): Promise<Frame | null> {
  const { id, seq, state } = table;
  if (since === undefined || since > seq || seq - since > MOST_MISSED.commits) return null;
  const sameStory =
    history === undefined
      ? await isOfThisEpoch(database, id, since)
      : history === (await historyFor(database, viewer));
  const decisions = sameStory && (await decisionsAfter(database, table, since));
  const missed = decisions && checked(state.ruleset, asOne(decisions));
  const frame = missed && frameSince(state, { seq, ...missed }, viewer);
  if (!frame) return null;
  return lean ? leaned(state.ruleset, frame) : frame;
}
