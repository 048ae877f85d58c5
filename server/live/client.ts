import type { Socket } from "socket.io";
import type { Viewer } from "@/rules/core/viewer";
import type { ClientEvents, Door, ServerEvents } from "@/rules/live-protocol";
import { doorFor, viewerAt, type Credentials } from "@/server/table/access";
import type { OpenTable } from "@/server/table/open-table";

export type LiveSocket = Socket<ClientEvents, ServerEvents>;

/** One socket, and what it is being shown. */
export class Client {
  /** Whose frames it gets. Null until it has a snapshot that they can follow on from. */
  viewer: Viewer | null = null;
  /** False while its tab is hidden. */
  looking = true;
  private toldToWait = false;

  constructor(
    readonly socket: LiveSocket,
    private readonly credentials: Credentials,
  ) {}

  /** The seat that is here in person, which a GM looking as a player is not. */
  get seatId(): string | null {
    return this.credentials.as === undefined ? (this.viewer?.seatId ?? null) : null;
  }

  /** Whose eyes it may have now. With none, it is shown the door. */
  standing(table: OpenTable): Viewer | null {
    try {
      return viewerAt(table, this.credentials);
    } catch (error) {
      this.turnAway(doorFor(error));
      return null;
    }
  }

  /** With no door, the transport is just closed, and the other end connects again by itself. */
  turnAway(door: Door | null): void {
    this.viewer = null;
    if (!door) {
      this.socket.conn.close();
    } else if (door.reason !== "awaiting-approval") {
      this.socket.emit("door", door);
      this.socket.disconnect(true);
    } else if (!this.toldToWait) {
      this.toldToWait = true;
      this.socket.emit("door", door);
    }
  }
}
