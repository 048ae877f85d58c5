import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { sendJson } from "./route";

const DRAIN_MS = 8000;

const UNAVAILABLE = {
  error: {
    message: "The server is starting or stopping. Try again in a moment.",
    code: -32603,
    data: {
      code: "SERVICE_UNAVAILABLE",
      httpStatus: 503,
      refusal: { code: "server-restarting", params: {} },
    },
  },
};

/** Lets requests through between start-up and shutdown, and knows which are still under way. */
export class Gate {
  private handler: RequestListener | undefined;
  private underWay = 0;

  readonly listener = (request: IncomingMessage, response: ServerResponse): void => {
    if (this.handler === undefined) {
      response.setHeader("connection", "close").setHeader("retry-after", "2");
      return sendJson(response, 503, UNAVAILABLE);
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
