import type { Frame, Snapshot } from "./core/protocol";
import type { Role, Viewer } from "./core/viewer";
import type { RulesetId } from "./registry";

/** What a socket's handshake, a snapshot or a log page asks to see. */
export interface Sight {
  campaignId: string;
  /** For a GM: look through this seat's eyes. */
  as?: string;
  /** For the table view, which has no seat. */
  viewToken?: string;
}

/** What a socket's handshake says of the client's own copy. */
export interface Held {
  /** It is sent no text of a page or a handout, and fetches one when that is opened. */
  lean: boolean;
  /** The last `seq` that it holds. */
  since?: number | undefined;
  /** That of its last snapshot. */
  history?: string | undefined;
}

export interface TableSnapshot extends Snapshot {
  /** In a lean snapshot: whose views these are, and of which run of the server. */
  history?: string;
  /** Differs between builds of the pages. A tab that sees it change reloads. */
  release: string;
  campaign: { id: string; name: string; ruleset: RulesetId; archived: boolean };
  viewer: Viewer;
  /** The viewer's seat. Null for the table view. */
  seat: { id: string; name: string; role: Role } | null;
  /** The cursor of the entries before these, or null if there are none. */
  next: string | null;
}

export interface SeatPresence {
  seatId: string;
  online: boolean;
  /** Milliseconds since 1970. */
  lastSeen: number;
}

export interface MapPoint {
  mapId: string;
  x: number;
  y: number;
  /** By default, the first of the sender's scenes that has the map. */
  sceneId?: string;
}

export interface Ping extends MapPoint {
  seatId: string;
  sceneId: string;
}

export const DOOR_REASONS = [
  "awaiting-approval",
  "removed",
  "not-seated",
  "signed-out",
  "deleted",
  "link-revoked",
] as const;

/** Why a socket gets nothing. Only one that awaits approval stays connected. */
export interface Door {
  reason: (typeof DOOR_REASONS)[number];
}

export interface SocketCommand {
  key: string;
  command: unknown;
  sceneId?: string | undefined;
}

/** The `error` is the one that HTTP would have answered with. */
export type CommandReply = { seq: number } | { error: unknown };

/** The longest message from a client. A longer command goes over HTTP. */
export const MAX_MESSAGE_BYTES = 4096;

export interface ServerEvents {
  snapshot(snapshot: TableSnapshot): void;
  frame(frame: Frame): void;
  presence(seats: SeatPresence[]): void;
  ping(ping: Ping): void;
  door(door: Door): void;
}

export interface ClientEvents {
  command(command: SocketCommand, reply: (reply: CommandReply) => void): void;
  ping(point: MapPoint): void;
  /** A socket counts as looking, which holds its seat's notices back, until it says otherwise. */
  looking(looking: boolean): void;
}
