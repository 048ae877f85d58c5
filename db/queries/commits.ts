import type { Database } from "../database";
import { binaryTextArray } from "../text-array";
import type { EntryRow } from "./entries";
import type { NewNotice } from "./notices";
import { memberRows, type RecordRow } from "./records";

export interface CommandKey {
  seatId: string;
  key: string;
  inputHash: string;
}

export interface NewCommit {
  campaignId: string;
  seq: number;
  /** Null for the server's own commands. */
  key: CommandKey | null;
  body: unknown;
  written: readonly RecordRow[];
  removed: readonly Pick<RecordRow, "kind" | "id">[];
  entries: readonly EntryRow[];
  notices: readonly NewNotice[];
}

/** One part of the commit statement. Each of its rows is given its campaign's id, as `r.campaign_id`. */
interface Part {
  name: string;
  rows: (commit: NewCommit) => unknown[][];
  columns: Record<string, string>;
  sql: (rows: string) => string;
}

function textArray(ids: readonly string[]): string {
  return `{${ids.map((id) => JSON.stringify(id)).join()}}`;
}

const HEADS: Omit<Part, "name" | "sql"> = {
  rows: ({ seq, key, body }) => [
    [seq, key?.seatId ?? null, key?.key ?? null, key?.inputHash ?? null, JSON.stringify(body)],
  ],
  columns: { seq: "int", seat_id: "text", key: "text", input_hash: "text", body: "text" },
};

const PARTS: Part[] = [
  {
    name: "written",
    rows: ({ written }) =>
      written.map((row) => [row.kind, row.id, row.version, row.rev, JSON.stringify(row.data)]),
    columns: { kind: "text", id: "text", version: "int", rev: "int", data: "text" },
    sql: (rows) => `
      insert into records (campaign_id, kind, id, version, rev, data)
      select campaign_id, r.kind, r.id, r.version, r.rev, r.data::json from ${rows}
      on conflict (campaign_id, kind, id) do update
      set version = excluded.version, rev = excluded.rev, data = excluded.data`,
  },
  {
    name: "removed",
    rows: ({ removed }) => removed.map(({ kind, id }) => [kind, id]),
    columns: { kind: "text", id: "text" },
    // One lookup for each row. Given a join, the planner reads all of the campaign's records.
    sql: (rows) => `
      delete from records where ctid = any(array(
        select (select ctid from records where campaign_id = r.campaign_id and kind = r.kind and id = r.id)
        from ${rows}))`,
  },
  {
    name: "seated",
    rows: ({ written }) =>
      memberRows(written).map((row) => [
        row.seatId,
        textArray(row.accountIds),
        row.role,
        row.status,
      ]),
    columns: { seat_id: "text", account_ids: "text", role: "text", status: "text" },
    sql: (rows) => `
      insert into members (campaign_id, seat_id, account_ids, role, status)
      select campaign_id, r.seat_id, r.account_ids::text[], r.role, r.status from ${rows}
      on conflict (campaign_id, seat_id) do update
      set account_ids = excluded.account_ids, role = excluded.role, status = excluded.status`,
  },
  {
    name: "logged",
    rows: ({ entries }) =>
      entries.map((row) => [
        ...[row.id, row.seq, row.ordinal, row.kind, row.seatId],
        row.audience && textArray(row.audience),
        ...[row.pinned, row.search, JSON.stringify(row.body)],
      ]),
    columns: {
      ...{ id: "text", seq: "int", ordinal: "int", kind: "text", seat_id: "text" },
      ...{ audience: "text", pinned: "boolean", search: "text", body: "text" },
    },
    sql: (rows) => `
      insert into entries (campaign_id, id, seq, ordinal, kind, seat_id, audience, pinned, search, body)
      select campaign_id, r.id, r.seq, r.ordinal, r.kind, r.seat_id, r.audience::text[], r.pinned,
        r.search, r.body::json
      from ${rows}
      on conflict (campaign_id, id) do update
      set audience = excluded.audience, pinned = excluded.pinned, search = excluded.search,
        body = excluded.body`,
  },
  {
    name: "noticed",
    rows: ({ notices, seq }) =>
      notices.map((row) => [row.accountId, row.seatId, seq, row.cause, row.subjectId]),
    columns: { account_id: "text", seat_id: "text", seq: "int", cause: "text", subject_id: "text" },
    // Two accounts of one seat may have linked the same chat.
    sql: (rows) => `
      insert into notices (channel_id, campaign_id, seat_id, seq, cause, subject_id)
      select distinct on (r.campaign_id, r.seat_id, r.subject_id, c.address)
        c.id, r.campaign_id, r.seat_id, r.seq, r.cause, r.subject_id
      from ${rows} join notice_channels c using (account_id)
      order by r.campaign_id, r.seat_id, r.subject_id, c.address, c.linked_at desc`,
  },
];

/** One campaign's row is waited for. Of several, a locked one is left out, and holds up no other. */
function guard(heads: string, several: boolean): string {
  const free = "(select id from campaigns where id = r.campaign_id for no key update skip locked)";
  return `
    with moved as (
      update campaigns c set seq = r.seq, played_at = now() from ${heads}
      where c.id = ${several ? free : "r.campaign_id"} and c.seq = r.seq - 1
        and (select 1 from commits
          where campaign_id = r.campaign_id and seat_id = r.seat_id and key = r.key) is null
      returning r.*
    ), committed as (
      insert into commits (campaign_id, seq, seat_id, key, input_hash, body)
      select campaign_id, seq, seat_id, key, input_hash, body::json from moved
    )`;
}

/** Up to this many rows are listed, which is quicker, but is a prepared statement for each count. */
const FEW_ROWS = 2;

function arrayOf(rows: unknown[][], column: number, type: string): unknown {
  const cells = rows.map((row) => row[column]);
  if (type !== "text") return cells;
  return binaryTextArray(cells.map((cell) => (typeof cell === "string" ? cell : null)));
}

/** The values of a statement, and how each part's rows are read from them. */
class Sources {
  readonly values: unknown[] = [];

  constructor(private readonly commits: readonly NewCommit[]) {}

  /** Null if there are no rows. The SQL depends only on the part, its `form`, and those before it. */
  add(part: typeof HEADS): { form: string; sql: () => string } | null {
    const { commits, values } = this;
    const rows = commits.flatMap((commit) =>
      part.rows(commit).map((row) => [commit.campaignId, ...row]),
    );
    if (rows.length === 0) return null;
    const few = commits.length === 1 && rows.length <= FEW_ROWS;
    const offset = values.length + 1;
    const columns = { campaign_id: "text", ...part.columns };
    const types = Object.values(columns);
    values.push(...(few ? rows.flat() : types.map((type, column) => arrayOf(rows, column, type))));

    const sql = (): string => {
      const cells = (row: number): string[] =>
        types.map((type, column) => `$${offset + row * types.length + column}::${type}`);
      // A subquery hides the array's length, or the planner would plan each commit afresh.
      const source = few
        ? `(values ${rows.map((_, row) => `(${cells(row).join()})`).join()})`
        : `unnest(${cells(0).map((cell) => `(select ${cell}[])`)})`;
      return `${source} r (${Object.keys(columns).join()})`;
    };
    return { form: few ? String(rows.length) : "n", sql };
  }
}

const statements = new Map<string, string>();

/**
 * Writes commits of different campaigns in one statement, every part of which selects from the
 * guarded update. It gives the ids of those that were written. Of any other, nothing was: the
 * campaign has moved on, the key is taken, or its row was locked while others were waiting.
 */
export async function insertCommits(
  database: Database,
  commits: readonly NewCommit[],
): Promise<string[]> {
  const sources = new Sources(commits);
  const heads = sources.add(HEADS);
  if (!heads) return [];
  const parts = PARTS.map((part) => ({ part, source: sources.add(part) }));
  const name = `commit-${heads.form}-${parts.map(({ source }) => source?.form ?? 0).join("")}`;
  let text = statements.get(name);
  if (text === undefined) {
    text = guard(heads.sql(), commits.length > 1);
    for (const { part, source } of parts) {
      const rows = source && `${source.sql()} join moved using (campaign_id)`;
      if (rows) text += `, ${part.name} as (${part.sql(rows)})`;
    }
    statements.set(name, (text += " select campaign_id as id from moved"));
  }
  const moved = await database.prepared<{ id: string }>(name, text, sources.values);
  return moved.map(({ id }) => id);
}

export interface Confirmation {
  seq: number;
  /** The commit that already holds the key, if one does. */
  earlier: { seq: number; inputHash: string } | null;
}

export async function confirmKey(
  database: Database,
  campaignId: string,
  key: CommandKey | null,
): Promise<Confirmation | undefined> {
  const [row] = await database.prepared<Confirmation>(
    "confirm",
    `select seq, (
       select json_build_object('seq', seq, 'inputHash', input_hash) from commits
       where campaign_id = $1 and seat_id = $2 and key = $3) as earlier
     from campaigns where id = $1`,
    [campaignId, key?.seatId ?? null, key?.key ?? null],
  );
  return row;
}

export function selectCommitsAfter<Body>(
  database: Database,
  campaignId: string,
  seq: number,
  limit: number,
): Promise<{ seq: number; body: Body | null }[]> {
  return database.prepared(
    "commits-after",
    "select seq, body from commits where campaign_id = $1 and seq > $2 order by seq limit $3::int",
    [campaignId, seq, limit],
  );
}
