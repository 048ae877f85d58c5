import { sql, type NotNull } from "drizzle-orm";
import {
  boolean,
  index,
  integer,
  json,
  pgTable,
  primaryKey,
  text,
  timestamp,
  uniqueIndex,
  type PgTextBuilderInitial,
} from "drizzle-orm/pg-core";

// What people type is kept in `json` columns: `jsonb` and `text` refuse NUL and lone surrogates.

export const campaigns = pgTable("campaigns", {
  id: text("id").primaryKey(),
  name: text("name").notNull(),
  ruleset: text("ruleset").notNull(),
  /** The number of the latest commit. */
  seq: integer("seq").notNull().default(0),
  /** The secret in the table view's link, while there is one. */
  viewToken: text("view_token").unique(),
  createdAt: timestamp("created_at", { withTimezone: true }).notNull().defaultNow(),
  playedAt: timestamp("played_at", { withTimezone: true }).notNull().defaultNow(),
  archivedAt: timestamp("archived_at", { withTimezone: true }),
});

function campaignId(): NotNull<PgTextBuilderInitial<"campaign_id", [string, ...string[]]>> {
  return text("campaign_id")
    .notNull()
    .references(() => campaigns.id, { onDelete: "cascade" });
}

/** A copy of the seat records, to find an account's campaigns. Only commits write it. */
export const members = pgTable(
  "members",
  {
    campaignId: campaignId(),
    seatId: text("seat_id").notNull(),
    accountIds: text("account_ids").array().notNull().default([]),
    role: text("role").notNull(),
    status: text("status").notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.campaignId, table.seatId] }),
    index("members_accounts").using("gin", table.accountIds),
  ],
);

export const records = pgTable(
  "records",
  {
    campaignId: campaignId(),
    kind: text("kind").notNull(),
    id: text("id").notNull(),
    version: integer("version").notNull(),
    rev: integer("rev").notNull(),
    data: json("data").notNull(),
  },
  (table) => [primaryKey({ columns: [table.campaignId, table.kind, table.id] })],
);

export const commits = pgTable(
  "commits",
  {
    campaignId: campaignId(),
    seq: integer("seq").notNull(),
    /** Who sent the command, and their key for it. Both are null for the server's own commands. */
    seatId: text("seat_id"),
    key: text("key"),
    inputHash: text("input_hash"),
    at: timestamp("at", { withTimezone: true }).notNull().defaultNow(),
    /** The changed records and the entries. Null when the campaign's own row changed, and once pruned. */
    body: json("body"),
  },
  (table) => [
    primaryKey({ columns: [table.campaignId, table.seq] }),
    uniqueIndex("commits_key").on(table.campaignId, table.seatId, table.key),
  ],
);

export const entries = pgTable(
  "entries",
  {
    campaignId: campaignId(),
    id: text("id").notNull(),
    /** The commit that first wrote the entry, and its place in it. A revision keeps both. */
    seq: integer("seq").notNull(),
    ordinal: integer("ordinal").notNull(),
    kind: text("kind").notNull(),
    seatId: text("seat_id"),
    /** The seats that may read it, besides the GMs. Null if no list limits it, though its scene may. */
    audience: text("audience").array(),
    pinned: boolean("pinned").notNull(),
    /** Every string in it, folded. It holds secrets: match again on what the reader may see. */
    search: text("search").notNull(),
    /** The whole entry. The other columns repeat parts of it for queries. */
    body: json("body").notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.campaignId, table.id] }),
    index("entries_order").on(table.campaignId, table.seq, table.ordinal),
    index("entries_pinned")
      .on(table.campaignId, table.seq)
      .where(sql`${table.pinned}`),
  ],
);

/** One row for each seat and server process that has held a socket of it. */
export const presence = pgTable(
  "presence",
  {
    campaignId: campaignId(),
    seatId: text("seat_id").notNull(),
    processId: text("process_id").notNull(),
    online: boolean("online").notNull(),
    /** False while every one of those tabs is hidden. */
    looking: boolean("looking").notNull().default(true),
    seenAt: timestamp("seen_at", { withTimezone: true }).notNull().defaultNow(),
  },
  (table) => [primaryKey({ columns: [table.campaignId, table.seatId, table.processId] })],
);
