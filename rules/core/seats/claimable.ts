import type { Seat } from "./seat";

/** Whether a knock can lead to this seat. A GM's holds the secrets, so one tap never gives it. */
export function isClaimable({ role, status }: Pick<Seat, "role" | "status">): boolean {
  return status === "active" && role !== "gm";
}
