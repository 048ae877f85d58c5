import type { LiveSocket } from "./client";

/** In characters, which is near enough to bytes. */
const MAX_BACKLOG = 1_000_000;

/**
 * Drops a connection whose unsent messages pile up. Its largest message is not counted, so that a
 * big snapshot alone is never taken for a backlog.
 */
export function dropWhenBehind(connection: LiveSocket["conn"]): void {
  let [backlog, largest] = [0, 0];
  connection.on("flush", () => ([backlog, largest] = [0, 0]));
  connection.on("packetCreate", ({ data }: { data?: unknown }) => {
    const size = typeof data === "string" ? data.length : 0;
    backlog += size;
    largest = Math.max(largest, size);
    if (backlog - largest <= MAX_BACKLOG) return;
    // A polite close would wait for the very reader that has stopped.
    if (connection.transport.name === "websocket") connection.request.socket.destroy();
    connection.close(true);
  });
}
