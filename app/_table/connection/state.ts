import type { Replica } from "@/rules/core/replica";
import type { View } from "@/rules/core/view";

export interface Campaign {
  id: string;
  name: string;
  ruleset: string;
  archived: boolean;
}

/** Whose view is asked for: one's own seat, another's (for a GM), or the table view's. */
export interface Access {
  campaignId: string;
  as?: string;
  viewToken?: string;
}

export interface Presence {
  seatId: string;
  online: boolean;
  lastSeen: number;
}

export interface Ping {
  mapId: string;
  x: number;
  y: number;
}

export interface TableState {
  campaign: Campaign;
  replica: Replica;
  /** A new object only when a record changes. */
  view: View;
  /** The cursor for the entries before the replica's, or null if it has them all. */
  older: string | null;
  /** Entries past this commit arrived while the page was open. */
  openedAt: number;
  presence: readonly Presence[];
  link: "connecting" | "live" | "offline";
  /** Why the table is closed to this viewer. */
  door: string | null;
  unsent: number;
  stalled: boolean;
}
