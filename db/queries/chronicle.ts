import { and, asc, between, desc, eq, inArray, isNull, or, sql, type SQL } from "drizzle-orm";
import type { Db } from "../database";
import { entries } from "../schema/campaign";
import type { Position } from "./entries";

export interface Holding {
  /** A regular expression, which is tried only on a text that has something from each sieve. */
  pattern: string;
  sieves: readonly (readonly string[])[];
}

export interface EntryFilter {
  campaignId: string;
  reader: { everything: boolean; seatId: string | null };
  /** Commits, both included. */
  from: number;
  to: number;
  kinds?: readonly string[] | undefined;
  pinned?: boolean | undefined;
  /** An id that stands somewhere in the entry. JSON operators would refuse a NUL in its text. */
  naming?: string | undefined;
  /** The folded text must hold each of these. */
  holding?: readonly Holding[] | undefined;
  order: "oldest" | "newest";
}

function readable({ everything, seatId }: EntryFilter["reader"]): SQL | undefined {
  return everything
    ? undefined
    : or(isNull(entries.audience), sql`${seatId}::text = any(${entries.audience})`);
}

function holds({ pattern, sieves }: Holding): SQL {
  const has = (text: string): SQL => sql`strpos(${entries.search}, ${text}) > 0`;
  const likely = and(...sieves.map((sieve) => or(...sieve.map(has))));
  return sql`case when ${likely} then ${entries.search} ~ ${pattern} else false end`;
}

export function selectFiltered<Body>(
  db: Db,
  { campaignId, reader, from, to, kinds, pinned, naming, holding = [], order }: EntryFilter,
  { past, limit }: { past: Position | undefined; limit: number },
): Promise<(Position & { body: Body })[]> {
  const { seq, ordinal } = entries;
  const [direction, beyond] = order === "oldest" ? [asc, sql`>`] : [desc, sql`<`];
  return db
    .select({ seq, ordinal, body: sql<Body>`${entries.body}` })
    .from(entries)
    .where(
      and(
        eq(entries.campaignId, campaignId),
        between(seq, from, to),
        past && sql`(${seq}, ${ordinal}) ${beyond} (${past.seq}::int, ${past.ordinal}::int)`,
        readable(reader),
        kinds && inArray(entries.kind, [...kinds]),
        pinned ? eq(entries.pinned, true) : undefined,
        naming === undefined ? undefined : sql`strpos(${entries.body}::text, ${naming}) > 0`,
        ...holding.map(holds),
      ),
    )
    .orderBy(direction(seq), direction(ordinal))
    .limit(limit);
}
