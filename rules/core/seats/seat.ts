import { z } from "zod";
import { defineCollection } from "../records/kind";
import type { Reader } from "../records/reader";
import { idSchema, nameSchema } from "../schemas";
import { ROLES, type Viewer } from "../viewer";

const seatSchema = z.object({
  id: idSchema,
  /** Null while nobody holds it, as after an import. */
  accountId: z.string().nullable(),
  name: nameSchema,
  role: z.enum(ROLES),
  /** A removed seat is kept, so that its phone can be told when it wakes. */
  status: z.enum(["pending", "active", "removed"]),
  colour: z.number().int().min(0),
  /** When it joined, or was removed. */
  since: z.number(),
});
export type Seat = z.infer<typeof seatSchema>;

export interface SeatView extends Pick<Seat, "id" | "name" | "role" | "status" | "colour"> {
  claimed: boolean;
}

export const seats = defineCollection({
  kind: "seat",
  schema: seatSchema,
  view({ id, accountId, name, role, status, colour }, { viewer }): SeatView | null {
    if (status === "removed" || (status === "pending" && viewer.role !== "gm")) return null;
    return { id, name, role, status, colour, claimed: accountId !== null };
  },
});
export type Seats = typeof seats;

/** An account holds at most one seat in a campaign, whatever its status. */
export function seatOfAccount(reader: Reader, accountId: string): Seat | undefined {
  return reader.all(seats).find((seat) => seat.accountId === accountId);
}

export function viewerOf(seat: Seat): Viewer {
  return { seatId: seat.id, role: seat.role };
}
