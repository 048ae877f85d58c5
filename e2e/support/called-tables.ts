import { afterAll, beforeAll } from "vitest";
import { type PushService, startPushService } from "./push-service";
import { runningServer } from "./running-server";
import type { Seat } from "./seats";
import type { ServerOptions, TestServer } from "./server";
import { Telegram } from "./telegram";

interface Outside {
  server: () => TestServer;
  telegram: Telegram;
  push: () => PushService;
}

/** A server for a `describe`, whose Telegram and push service are stand-ins. */
export function serverWithNotices(options: ServerOptions = {}): Outside {
  const telegram = new Telegram();
  const env: Record<string, string> = {};
  let push: PushService;
  beforeAll(async () => {
    push = await startPushService();
    Object.assign(env, (await telegram.start()).env, { PUSH_ORIGINS: push.url });
  });
  afterAll(() => {
    telegram.close();
    push.close();
  });
  return { server: runningServer({ ...options, env }), telegram, push: () => push };
}

export function whisper(from: Seat, to: Seat, text: string): Promise<unknown> {
  return from.command({ type: "chat.say", text, audience: [to.seatId] });
}
