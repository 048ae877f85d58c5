import { io, type Socket } from "socket.io-client";
import type { ClientEvents, ServerEvents, Sight } from "@/rules/live-protocol";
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
  access: Sight,
  report: (state: Partial<Pick<TableState, "link" | "door">>) => void,
): { socket: TableSocket; close: () => void } {
  const socket: TableSocket = io({
    auth: access,
    transports: ["websocket", "polling"],
    tryAllTransports: true,
    reconnectionDelay: 300,
    reconnectionDelayMax: 3000,
    forceNew: true,
  });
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
  socket.on("disconnect", dropped);
  socket.on("connect_error", (error) => {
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
