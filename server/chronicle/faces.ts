import { LRUCache } from "lru-cache";
import { selectCommitsAfter } from "@/db/queries/commits";
import type { Decision } from "@/rules/core/decide";
import type { Entry, Thrown } from "@/rules/core/entries/kind";
import { sameJson } from "@/rules/core/json";
import { projectEntry } from "@/rules/core/projection/entries";
import type { EntryView } from "@/rules/core/protocol";
import { isOpenToAll, scenes } from "@/rules/core/scenes/scene";
import { upgrade } from "@/rules/core/versions";
import { scan, type Reading, type Scope } from "./scan";

/** Past this a chart has more bars than a campaign has rolls. */
const MOST_SIDES = 100;
/** The latest commits' cards may still get a luck die or a ruling, so they are counted each time. */
const UNSETTLED = 200;
const COMMITS_AT_ONCE = 100;

export interface FaceCounts {
  /** Null for the GM's characters. */
  seatId: string | null;
  sides: number;
  /** How often each face came up, from 1. */
  counts: number[];
}

type Tallies = Map<string, FaceCounts>;

/** The count of the entries up to one commit, as they stood at another. */
interface Settled {
  tallies: Tallies;
  upTo: number;
  asOf: number;
}

const settled = new LRUCache<string, Settled>({ max: 2000 });

/** Undone rolls count too: they say as much about the dice as any other. */
export async function countFaces(
  reading: Reading,
  { from = 0, to = Infinity }: Pick<Scope, "from" | "to">,
): Promise<FaceCounts[]> {
  const { table, viewer } = reading;
  const asOf = table.seq;
  // All that decides which entries a viewer reads.
  const opened = table.state
    .all(scenes)
    .filter(isOpenToAll)
    .map(({ id }) => id);
  const key = JSON.stringify([table.id, viewer.seatId, viewer.role, opened, from, to]);
  const known = settled.get(key);
  const start = known && (await stillHolds(reading, known, asOf)) ? known : undefined;
  const counted = start?.upTo ?? from - 1;

  const upTo = Math.max(counted, Math.min(to, asOf - UNSETTLED));
  const tallies = await added(reading, start?.tallies ?? new Map(), counted + 1, upTo);
  settled.set(key, { tallies, upTo, asOf });
  return [...(await added(reading, tallies, upTo + 1, to)).values()];
}

function thrownIn({ table }: Reading, entry: EntryView | null): Thrown[] {
  return (entry && table.state.ruleset.entries.get(entry.kind)?.thrown?.(entry.view)) ?? [];
}

async function added(
  reading: Reading,
  before: Tallies,
  from: number,
  to: number,
): Promise<Tallies> {
  const known = reading.table.state.ruleset.entries;
  const kinds = [...known.values()].filter((kind) => kind.thrown).map(({ kind }) => kind);
  const tallies = structuredClone(before);
  for await (const entry of scan(reading, { from, to, kinds, order: "oldest" })) {
    for (const { seatId, sides, faces } of thrownIn(reading, entry)) {
      if (sides < 2 || sides > MOST_SIDES || faces.length === 0) continue;
      const key = `${sides} ${seatId}`;
      const tally = tallies.get(key) ?? {
        seatId,
        sides,
        counts: Array.from({ length: sides }, () => 0),
      };
      tallies.set(key, tally);
      for (const face of faces) tally.counts[face - 1] = (tally.counts[face - 1] ?? 0) + 1;
    }
  }
  return tallies;
}

/** Whether no commit since has changed the dice that this viewer sees on an entry counted. */
async function stillHolds(
  reading: Reading,
  { upTo, asOf }: Settled,
  now: number,
): Promise<boolean> {
  const { database, table, viewer } = reading;
  const seen = (entry: Entry): Thrown[] =>
    thrownIn(
      reading,
      projectEntry(table.state, viewer, upgrade(table.state.ruleset.entries, entry)),
    );
  for (let heard = asOf; heard < now; heard += COMMITS_AT_ONCE) {
    const commits = await selectCommitsAfter<Decision>(database, table.id, heard, COMMITS_AT_ONCE);
    for (const { body } of commits) {
      if (body === null) return false;
      for (const { before, after } of body.entries) {
        if (before && before.seq <= upTo && !sameJson(seen(before), seen(after))) return false;
      }
    }
  }
  return true;
}
