import type { Database } from "../database";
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

/** One part of the commit statement. */
interface Part {
  name: string;
  rows: (commit: NewCommit) => unknown[][];
  types: string[];
  sql: (rows: string) => string;
}

function textArray(ids: readonly string[]): string {
  return `{${ids.map((id) => JSON.stringify(id)).join()}}`;
}

const PARTS: Part[] = [
  {
    name: "written",
    rows: ({ written }) =>
      written.map((row) => [row.kind, row.id, row.version, row.rev, JSON.stringify(row.data)]),
    types: ["text", "text", "int", "int", "text"],
    sql: (rows) => `
      insert into records (campaign_id, kind, id, version, rev, data)
      select moved.id, r.kind, r.id, r.version, r.rev, r.data::json
      from moved, ${rows} r (kind, id, version, rev, data)
      on conflict (campaign_id, kind, id) do update
      set version = excluded.version, rev = excluded.rev, data = excluded.data`,
  },
  {
    name: "removed",
    rows: ({ removed }) => removed.map(({ kind, id }) => [kind, id]),
    types: ["text", "text"],
    // One lookup for each row. Given a join, the planner reads all of the campaign's records.
    sql: (rows) => `
      delete from records where ctid = any(array(
        select (select ctid from records where campaign_id = moved.id and kind = r.kind and id = r.id)
        from moved, ${rows} r (kind, id)))`,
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
    types: ["text", "text", "text", "text"],
    sql: (rows) => `
      insert into members (campaign_id, seat_id, account_ids, role, status)
      select moved.id, r.seat_id, r.account_ids::text[], r.role, r.status
      from moved, ${rows} r (seat_id, account_ids, role, status)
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
    types: ["text", "int", "int", "text", "text", "text", "boolean", "text", "text"],
    sql: (rows) => `
      insert into entries (campaign_id, id, seq, ordinal, kind, seat_id, audience, pinned, search, body)
      select moved.id, r.id, r.seq, r.ordinal, r.kind, r.seat_id, r.audience::text[], r.pinned,
        r.search, r.body::json
      from moved, ${rows} r (id, seq, ordinal, kind, seat_id, audience, pinned, search, body)
      on conflict (campaign_id, id) do update
      set audience = excluded.audience, pinned = excluded.pinned, search = excluded.search,
        body = excluded.body`,
  },
  {
    name: "noticed",
    rows: ({ notices }) =>
      notices.map((row) => [row.accountId, row.seatId, row.cause, row.subjectId]),
    types: ["text", "text", "text", "text"],
    // Two accounts of one seat may have linked the same chat.
    sql: (rows) => `
      insert into notices (channel_id, campaign_id, seat_id, seq, cause, subject_id)
      select distinct on (r.seat_id, r.subject_id, c.address)
        c.id, moved.id, r.seat_id, $2, r.cause, r.subject_id
      from moved, ${rows} r (account_id, seat_id, cause, subject_id)
        join notice_channels c using (account_id)
      order by r.seat_id, r.subject_id, c.address, c.linked_at desc`,
  },
];

const GUARD = `
  with moved as (
    update campaigns set seq = $2, played_at = now()
    where id = $1 and seq = $2::int - 1
      and not exists (select from commits where campaign_id = $1 and seat_id = $3 and key = $4)
    returning id
  ), committed as (
    insert into commits (campaign_id, seq, seat_id, key, input_hash, body)
    select id, $2, $3, $4, $5, $6::text::json from moved
  )`;

/** Up to this many rows are listed, which is quicker, but is a prepared statement for each count. */
const FEW_ROWS = 2;

type Bind = (value: unknown) => string;

function listed(rows: unknown[][], types: string[], bind: Bind): string {
  const cells = (row: unknown[]): string[] =>
    types.map((type, column) => `${bind(row[column])}::${type}`);
  return `(values ${rows.map((row) => `(${cells(row).join()})`).join()})`;
}

function unnested(rows: unknown[][], types: string[], bind: Bind): string {
  // A subquery hides the array's length, or the planner would plan each commit afresh.
  const columns = types.map(
    (type, column) => `(select ${bind(rows.map((row) => row[column]))}::${type}[])`,
  );
  return `unnest(${columns.join()})`;
}

/**
 * Writes a whole commit in one statement, every part of which selects from the guarded update.
 * False means that nothing was written: the campaign has moved on, or the key is taken.
 */
export async function insertCommit(database: Database, commit: NewCommit): Promise<boolean> {
  const { seatId = null, key = null, inputHash = null } = commit.key ?? {};
  const body = JSON.stringify(commit.body);
  const values: unknown[] = [commit.campaignId, commit.seq, seatId, key, inputHash, body];
  let [name, text] = ["commit", GUARD];
  for (const part of PARTS) {
    const rows = part.rows(commit);
    if (rows.length === 0) continue;
    const few = rows.length <= FEW_ROWS;
    const source = (few ? listed : unnested)(rows, part.types, (value) => `$${values.push(value)}`);
    name += `-${part.name}${few ? rows.length : ""}`;
    text += `, ${part.name} as (${part.sql(source)})`;
  }
  const moved = await database.prepared(name, `${text} select id from moved`, values);
  return moved.length > 0;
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
