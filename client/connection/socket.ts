import type { Socket } from "socket.io-client";
import type { ClientEvents, Held, ServerEvents, Sight } from "@/rules/live-protocol";
import { takeLine } from "./line";
import type { TableState } from "./state";

export type TableSocket = Socket<ServerEvents, ClientEvents>;

/** After this long asleep, a socket that still looks open is not to be trusted. */
const NAP_MS = 20_000;
const TURNED_AWAY_RETRY_MS = 3000;

function reasonOf(error: Error): string | undefined {
  const data = "data" in error ? error.data : undefined;
  return typeof data === "object" && data !== null && "reason" in data
    ? String(data.reason)
    : undefined;
}

/** A socket that comes back by itself, at once when the phone wakes, until it is shown the door. */
export function openSocket(
  handshake: () => Sight & Held,
  report: (state: Partial<Pick<TableState, "link" | "door">>) => void,
): { socket: TableSocket; close: () => void } {
  const socket: TableSocket = takeLine().socket("/", { auth: (give) => give(handshake()) });
  const listening = new AbortController();
  let hiddenAt = Date.now();

  function close(): void {
    listening.abort();
    socket.off().disconnect();
  }

  function showDoor(door: string): void {
    report({ door });
    if (door !== "awaiting-approval") close();
  }

  function reconnect(): void {
    if (!listening.signal.aborted) socket.disconnect().connect();
  }

  function dropped(): void {
    report({ link: "offline" });
    if (!socket.active) setTimeout(() => socket.active || reconnect(), TURNED_AWAY_RETRY_MS);
  }

  socket.on("door", ({ reason }) => showDoor(reason));
  socket.on("connect", () => document.hidden && socket.emit("looking", false));
  socket.on("disconnect", () => {
    // The outbox decides what is sent again: a command that was refused meanwhile must not be.
    socket.sendBuffer = [];
    dropped();
  });
  socket.on("connect_error", (error) => {
    // A proxy may leave a WebSocket hanging, where a refusal would have led to polling by itself.
    if (error.message === "timeout") socket.io.opts.transports?.reverse();
    const reason = reasonOf(error);
    if (reason) showDoor(reason);
    else dropped();
  });

  addEventListener("online", reconnect, listening);
  addEventListener("offline", () => report({ link: "offline" }), listening);
  document.addEventListener(
    "visibilitychange",
    () => {
      if (socket.connected) socket.emit("looking", !document.hidden);
      if (document.hidden) hiddenAt = Date.now();
      else if (!socket.connected || Date.now() - hiddenAt > NAP_MS) reconnect();
    },
    listening,
  );
  return { socket, close };
}
