import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { buffer } from "node:stream/consumers";
import { freePort } from "./ports";

export interface StandIn {
  readonly url: string;
  close(): void;
}

/** An outside service's place, on loopback. A request whose handler throws is answered 500. */
export async function listenAs(
  handle: (
    request: IncomingMessage,
    body: Buffer,
    response: ServerResponse,
  ) => void | Promise<void>,
): Promise<StandIn> {
  const port = await freePort();
  const server = createServer((request, response) => {
    buffer(request)
      .then((body) => handle(request, body, response))
      .catch((error: unknown) => response.writeHead(500).end(String(error)));
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${port}`,
    close: () => server.close().closeAllConnections(),
  };
}
