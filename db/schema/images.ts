import { customType, integer, pgTable, primaryKey, text, timestamp } from "drizzle-orm/pg-core";
import { campaigns } from "./campaign";

export const bytea = customType<{ data: Buffer; driverData: Uint8Array }>({
  dataType: () => "bytea",
  fromDriver: (bytes) => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength),
});

/** Always WebP of our own making, and never changed. Records refer to an image by its id. */
export const images = pgTable(
  "images",
  {
    campaignId: text("campaign_id")
      .notNull()
      .references(() => campaigns.id, { onDelete: "cascade" }),
    id: text("id").notNull(),
    /** The seat that uploaded it, if one did. */
    seatId: text("seat_id"),
    width: integer("width").notNull(),
    height: integer("height").notNull(),
    full: bytea("full").notNull(),
    thumb: bytea("thumb").notNull(),
    createdAt: timestamp("created_at", { withTimezone: true }).notNull().defaultNow(),
  },
  (table) => [primaryKey({ columns: [table.campaignId, table.id] })],
);
