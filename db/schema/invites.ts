import { boolean, index, pgTable, text, timestamp } from "drizzle-orm/pg-core";
import { campaigns } from "./campaign";

export const invites = pgTable(
  "invites",
  {
    id: text("id").primaryKey(),
    /** Kept as it is, unlike a sign-in token, because the GM shows it again and again. */
    token: text("token").notNull().unique(),
    campaignId: text("campaign_id")
      .notNull()
      .references(() => campaigns.id, { onDelete: "cascade" }),
    role: text("role", { enum: ["gm", "player", "spectator"] }).notNull(),
    /** Set when the invite hands over one existing seat. */
    seatId: text("seat_id"),
    /** The seat of the GM who made it. */
    issuedBy: text("issued_by").notNull(),
    needsApproval: boolean("needs_approval").notNull(),
    singleUse: boolean("single_use").notNull(),
    usedBy: text("used_by"),
    expiresAt: timestamp("expires_at", { withTimezone: true }),
    revokedAt: timestamp("revoked_at", { withTimezone: true }),
    createdAt: timestamp("created_at", { withTimezone: true }).notNull(),
  },
  (table) => [index("invites_campaign").on(table.campaignId)],
);
