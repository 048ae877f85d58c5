import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { RESTARTING } from "@/server/failure";
import { sendJson } from "./route";

const DRAIN_MS = 8000;

/** It loads itself again. It is in both languages, as the messages may not have been read yet. */
const WAITING_PAGE = `<!doctype html>
<meta name="viewport" content="width=device-width">
<meta name="color-scheme" content="dark light">
<meta http-equiv="refresh" content="2">
<title>Shirma</title>
<p lang="en">${RESTARTING.message}</p>
<p lang="ru">Сервер запускается или останавливается. Повторите чуть позже.</p>`;

/** Lets requests through between start-up and shutdown, and knows which are still under way. */
export class Gate {
  private handler: RequestListener | undefined;
  private underWay = 0;

  readonly listener = (request: IncomingMessage, response: ServerResponse): void => {
    if (this.handler === undefined) {
      response.setHeader("connection", "close").setHeader("retry-after", "2");
      if (!request.headers.accept?.includes("text/html"))
        return sendJson(response, 503, { error: RESTARTING });
      response.writeHead(503, {
        "content-type": "text/html; charset=utf-8",
        "cache-control": "no-store",
      });
      return void response.end(WAITING_PAGE);
    }
    this.underWay += 1;
    response.once("close", () => (this.underWay -= 1));
    this.handler(request, response);
  };

  open(handler: RequestListener): void {
    this.handler = handler;
  }

  /** Turns new requests away and waits for the rest, within the ten seconds that Docker allows. */
  async drain(): Promise<void> {
    this.handler = undefined;
    const deadline = Date.now() + DRAIN_MS;
    while (this.underWay > 0 && Date.now() < deadline) await sleep(20);
  }
}
