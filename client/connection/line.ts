"use client";

import { Manager } from "socket.io-client";

const PATIENCE_MS = 8000;

/** Undefined until the page's first line is asked for, and null from when it is taken. */
let early: Manager | null | undefined;

function openLine(reconnection: boolean): Manager {
  return new Manager({
    reconnection,
    transports: ["websocket", "polling"],
    tryAllTransports: true,
    timeout: PATIENCE_MS,
    reconnectionDelay: 300,
    reconnectionDelayMax: 3000,
  });
}

/** The connection under a socket. */
export function takeLine(): Manager {
  const line = early?.reconnection(true) ?? openLine(true);
  early = null;
  return line;
}

/** If no socket takes it, the server hangs up, and it is not dialled again. */
function dialEarly(): void {
  if (typeof window !== "undefined" && early === undefined) early = openLine(false);
}

/** Dials while the rest of the page is still arriving. An effect would wait for all of it. */
export function EarlyLine(): null {
  dialEarly();
  return null;
}
