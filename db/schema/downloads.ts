import { pgTable, primaryKey, text, timestamp } from "drizzle-orm/pg-core";
import { campaigns } from "./campaign";
import { bytea } from "./images";

/** The file that a seat's page has just made. Any process may be asked for it. */
export const downloads = pgTable(
  "downloads",
  {
    campaignId: text("campaign_id")
      .notNull()
      .references(() => campaigns.id, { onDelete: "cascade" }),
    seatId: text("seat_id").notNull(),
    name: text("name").notNull(),
    extension: text("extension").notNull(),
    content: bytea("content").notNull(),
    expiresAt: timestamp("expires_at", { withTimezone: true }).notNull(),
  },
  (table) => [primaryKey({ columns: [table.campaignId, table.seatId] })],
);
