import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { Duplex } from "node:stream";
import { PACKAGE_ROOT } from "@/server/paths";

export interface Pages {
  readonly dev: boolean;
  handle(request: IncomingMessage, response: ServerResponse): Promise<void>;
  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void;
}

export async function startPages(dev: boolean): Promise<Pages> {
  Object.assign(process.env, { NODE_ENV: dev ? "development" : "production" });
  process.env.NEXT_TELEMETRY_DISABLED = "1";
  // next-auth then takes its address from the forwarded headers, which `readCaller` settles.
  process.env.AUTH_TRUST_HOST = "1";
  const { default: next } = await import("next");
  // Next adds an upgrade listener that ends Socket.IO's connections, so it gets a server of its own.
  const httpServer = createServer();
  const app = next({ dev, dir: PACKAGE_ROOT, httpServer });
  await app.prepare();
  const handle = app.getRequestHandler();
  return {
    dev,
    handle: (request, response) => handle(request, response),
    upgrade: (request, socket, head) => void httpServer.emit("upgrade", request, socket, head),
  };
}
