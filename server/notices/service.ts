import type { ChannelKind } from "@/db/queries/notice-channels";
import { pruneNotices } from "@/db/queries/notices";
import { RateLimit } from "../rate-limit";
import { Courier } from "./courier";
import { pushKeys } from "./push/keys";
import { pushTransport } from "./push/transport";
import type { Grounds } from "./reading";
import type { TelegramBot } from "./telegram/bot";
import type { Transport } from "./transport";

const DAY_MS = 24 * 60 * 60_000;
/** How long a notice's buttons work, and how long one that cannot be sent is tried. */
const KEPT_MS = 90 * DAY_MS;

export interface Notices {
  /** What a browser subscribes with. */
  readonly pushKey: string;
  /** Null without a token. */
  readonly bot: TelegramBot | null;
  readonly transports: Record<ChannelKind, Transport | null>;
  /** Of test notices, for each account. */
  readonly trials: RateLimit;
  /** Something may have fallen due. */
  wake(): void;
  stop(): Promise<void>;
}

async function startBot(grounds: Grounds): Promise<TelegramBot | null> {
  const token = grounds.config.telegramToken;
  if (token === undefined) return null;
  const { TelegramBot } = await import("./telegram/bot");
  return new TelegramBot(grounds, token);
}

export async function startNotices(grounds: Grounds): Promise<Notices> {
  const { config, database, log } = grounds;
  const keys = await pushKeys(database.db);
  const push = pushTransport(config, keys);
  const bot = await startBot(grounds);
  const couriers = (bot ? [push, bot] : [push]).map((transport) => new Courier(grounds, transport));

  const prune = (): Promise<void> =>
    pruneNotices(database.db, KEPT_MS).catch((err: unknown) =>
      log.warn({ err }, "could not prune notices"),
    );
  await prune();
  const daily = setInterval(prune, DAY_MS).unref();

  return {
    pushKey: keys.publicKey,
    bot,
    transports: { push, telegram: bot },
    trials: new RateLimit(1, config.rateLimits),
    wake: () => couriers.forEach((courier) => courier.wake()),
    async stop() {
      clearInterval(daily);
      await Promise.all([bot?.stop(), ...couriers.map((courier) => courier.stop())]);
    },
  };
}
