import { scan, type Reading, type Scope } from "./scan";

/** Past this a chart has more bars than a campaign has rolls. */
const MOST_SIDES = 100;

export interface FaceCounts {
  /** Null for the GM's characters. */
  seatId: string | null;
  sides: number;
  /** How often each face came up, from 1. */
  counts: number[];
}

/** Undone rolls count too: they say as much about the dice as any other. */
export async function countFaces(
  reading: Reading,
  range: Pick<Scope, "from" | "to">,
): Promise<FaceCounts[]> {
  const known = reading.table.state.ruleset.entries;
  const kinds = [...known.values()].filter((kind) => kind.thrown).map(({ kind }) => kind);
  const tallies = new Map<string, FaceCounts>();
  for await (const entry of scan(reading, { ...range, kinds, order: "oldest" })) {
    for (const { seatId, sides, faces } of known.get(entry.kind)?.thrown?.(entry.view) ?? []) {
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
  return [...tallies.values()];
}
