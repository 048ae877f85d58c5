import { z } from "zod";
import { defineCollection } from "../records/kind";
import type { Reader } from "../records/reader";
import { idSchema, nameSchema } from "../schemas";
import { ROLES, type Viewer } from "../viewer";

const seatSchema = z.object({
  id: idSchema,
  /** One person's browsers, each with an account of its own. None after an import. */
  accountIds: z.array(z.string()),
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
  upgrades: [
    (older) => {
      const { accountId, ...seat } = Object(older);
      return { ...seat, accountIds: accountId === null ? [] : [accountId] };
    },
  ],
  view({ id, accountIds, name, role, status, colour }, { viewer }): SeatView | null {
    if (status === "removed" || (status === "pending" && viewer.role !== "gm")) return null;
    return { id, name, role, status, colour, claimed: accountIds.length > 0 };
  },
});
export type Seats = typeof seats;

/** An account holds at most one seat in a campaign, whatever its status. */
export function seatOfAccount(reader: Reader, accountId: string): Seat | undefined {
  return reader.all(seats).find((seat) => seat.accountIds.includes(accountId));
}

/** A GM whom somebody can still sign in as. */
export function isHeldGm({ role, status, accountIds }: Seat): boolean {
  return role === "gm" && status === "active" && accountIds.length > 0;
}

export function viewerOf(seat: Seat): Viewer {
  return { seatId: seat.id, role: seat.role };
}
