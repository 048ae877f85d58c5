import type { Viewer } from "../viewer";

/** Stands for the table view among witnesses. */
export const TABLE_VIEW = "table-view";

export function witnessOf({ seatId }: Pick<Viewer, "seatId">): string {
  return seatId ?? TABLE_VIEW;
}

/** The scenes that a witness is in. */
export function scenesOf(
  { party, witnesses }: { party: string[]; witnesses: Record<string, string[]> },
  witness: string,
): string[] {
  return (Object.hasOwn(witnesses, witness) && witnesses[witness]) || party.slice(0, 1);
}
