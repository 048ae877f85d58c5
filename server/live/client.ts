import type { Socket } from "socket.io";
import type { Viewer } from "@/rules/core/viewer";
import type { ClientEvents, Door, Held, ServerEvents } from "@/rules/live-protocol";
import { doorFor, viewerAt, type Credentials } from "@/server/table/access";
import type { OpenTable } from "@/server/table/open-table";

export type LiveSocket = Socket<ClientEvents, ServerEvents>;

/** One socket, and what it is being shown. */
export class Client {
  /** Whose frames it gets. Null until it has been brought up to date. */
  viewer: Viewer | null = null;
  /** False while its tab is hidden. */
  looking = true;
  private toldToWait = false;

  constructor(
    readonly socket: LiveSocket,
    readonly credentials: Credentials,
    private held: Held,
  ) {}

  get lean(): boolean {
    return this.held.lean;
  }

  /** What it came with. That is out of date once it has been sent anything. */
  takeHeld(): Held {
    const { held } = this;
    this.held = { lean: held.lean };
    return held;
  }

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
