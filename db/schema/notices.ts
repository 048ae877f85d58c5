import { sql } from "drizzle-orm";
import {
  boolean,
  index,
  integer,
  json,
  pgTable,
  text,
  timestamp,
  uniqueIndex,
} from "drizzle-orm/pg-core";
import { campaigns } from "./campaign";
import { accounts } from "./people";

export const NOTICE_TOPICS = ["move", "post", "whisper", "knock"] as const;

export interface QuietHours {
  /** Minutes after midnight, in `timeZone`. */
  from: number;
  to: number;
  timeZone: string;
}

/** What a person wants to hear of. With no row, they hear of everything at any hour. */
export const noticeChoices = pgTable("notice_choices", {
  accountId: text("account_id")
    .primaryKey()
    .references(() => accounts.id, { onDelete: "cascade" }),
  locale: text("locale", { enum: ["en", "ru"] }),
  mutedTopics: text("muted_topics", { enum: NOTICE_TOPICS }).array().notNull().default([]),
  mutedCampaigns: text("muted_campaigns").array().notNull().default([]),
  quiet: json("quiet").$type<QuietHours>(),
  /** Where they reach this server, for the links in Telegram. */
  origin: text("origin"),
});

/** A browser's push subscription, or a Telegram chat. */
export const noticeChannels = pgTable(
  "notice_channels",
  {
    id: text("id").primaryKey(),
    accountId: text("account_id")
      .notNull()
      .references(() => accounts.id, { onDelete: "cascade" }),
    kind: text("kind", { enum: ["push", "telegram"] }).notNull(),
    /** The subscription's endpoint, or the chat's id. */
    address: text("address").notNull(),
    keys: json("keys").$type<{ p256dh: string; auth: string }>(),
    /** The sign-in of the browser, with which its subscription ends. */
    sessionId: text("session_id"),
    /** Whose chat it is. */
    label: text("label"),
    /** Until then a process is sending to it, or its service has asked for a rest. */
    busyUntil: timestamp("busy_until", { withTimezone: true }).notNull().defaultNow(),
    failures: integer("failures").notNull().default(0),
    answeredAt: timestamp("answered_at", { withTimezone: true }),
    linkedAt: timestamp("linked_at", { withTimezone: true }).notNull().defaultNow(),
  },
  (table) => [
    index("notice_channels_account").on(table.accountId),
    uniqueIndex("notice_channels_address").on(table.address, table.accountId),
  ],
);

/** Written by the commit that gives cause for it. It holds no words: they are made when it is sent. */
export const notices = pgTable(
  "notices",
  {
    id: text("id")
      .primaryKey()
      .default(sql`gen_random_uuid()::text`),
    /** Not a foreign key, so that a channel which goes at that moment cannot fail a commit. */
    channelId: text("channel_id").notNull(),
    campaignId: text("campaign_id")
      .notNull()
      .references(() => campaigns.id, { onDelete: "cascade" }),
    seatId: text("seat_id").notNull(),
    seq: integer("seq").notNull(),
    cause: text("cause", { enum: ["wait", "nudge", "reminder", "whisper"] }).notNull(),
    /** The wait's id, or the whisper's. */
    subjectId: text("subject_id").notNull(),
    /** Null once it is sent. */
    dueAt: timestamp("due_at", { withTimezone: true }).defaultNow(),
    /** Its reader was at the page when it first fell due. */
    held: boolean("held").notNull().default(false),
    /** Telegram's number for the message, by which a reply names it. */
    messageId: text("message_id"),
    raisedAt: timestamp("raised_at", { withTimezone: true }).notNull().defaultNow(),
  },
  (table) => [
    index("notices_channel").on(table.channelId, table.messageId),
    index("notices_due")
      .on(table.dueAt)
      .where(sql`${table.dueAt} is not null`),
  ],
);

/** A job that only one process may do at a time. */
export const leases = pgTable("leases", {
  name: text("name").primaryKey(),
  holder: text("holder").notNull(),
  until: timestamp("until", { withTimezone: true }).notNull(),
});
