import { sql } from "drizzle-orm";
import { index, integer, pgTable, text, timestamp, uniqueIndex } from "drizzle-orm/pg-core";

export const accounts = pgTable(
  "accounts",
  {
    id: text("id").primaryKey(),
    name: text("name").notNull(),
    /** What the account may do on this server. Its role at a table belongs to its seat. */
    rank: text("rank", { enum: ["owner", "gm", "player"] }).notNull(),
    /** A guest has neither a login nor a password. */
    login: text("login").unique(),
    passwordHash: text("password_hash"),
    /** Every JWT carries this number, so raising it signs all devices out. */
    sessionVersion: integer("session_version").notNull().default(1),
    /** The session that last raised that number, if it asked to stay signed in. */
    keptSession: text("kept_session"),
    /** The latest sessions that have signed out. A cookie cannot be taken back, so it is listed. */
    endedSessions: text("ended_sessions").array().notNull().default([]),
    createdAt: timestamp("created_at", { withTimezone: true }).notNull().defaultNow(),
  },
  (table) => [
    uniqueIndex("accounts_one_owner")
      .on(table.rank)
      .where(sql`${table.rank} = 'owner'`),
  ],
);

/** One-time links. Only a hash is kept, so a copy of the database signs nobody in. */
export const signInTokens = pgTable(
  "sign_in_tokens",
  {
    hash: text("hash").primaryKey(),
    purpose: text("purpose", { enum: ["owner", "gm", "device", "telegram"] }).notNull(),
    issuedBy: text("issued_by").references(() => accounts.id, { onDelete: "cascade" }),
    expiresAt: timestamp("expires_at", { withTimezone: true }).notNull(),
  },
  (table) => [index("sign_in_tokens_issued_by").on(table.issuedBy)],
);

/** Values that every process must share. */
export const secrets = pgTable("secrets", {
  name: text("name").primaryKey(),
  value: text("value").notNull(),
});
