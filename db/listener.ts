import pg from "pg";
import type { Watchdog } from "./watchdog";

const RETRY_MS = 500;
/** A connection that only listens would never find out that it is dead. */
const HEARTBEAT_MS = 10_000;

interface Handlers {
  readonly onNotify: (payload: string) => void;
  readonly onResume: () => void;
  readonly onTrouble: (error: unknown) => void;
}

/** A connection of its own that LISTENs on one channel, and comes back when it is cut. */
export class Listener {
  private client: pg.Client | undefined;
  private retry: NodeJS.Timeout | undefined;
  private stopped = false;

  constructor(
    private readonly settings: pg.ClientConfig,
    private readonly watchdog: Watchdog,
    private readonly channel: string,
    private readonly handlers: Handlers,
  ) {}

  async start(): Promise<void> {
    const client = new pg.Client(this.settings);
    this.client = client;
    client.on("error", this.handlers.onTrouble);
    client.on("notification", ({ payload }) => this.handlers.onNotify(payload ?? ""));
    try {
      await client.connect();
      await this.watchdog.watch(client);
      await client.query(`listen ${client.escapeIdentifier(this.channel)}`);
    } catch (error) {
      await client.end();
      throw error;
    }
    const heartbeat = setTimeout(() => {
      client.query("select 1").then(
        () => heartbeat.refresh(),
        () => client.end(),
      );
    }, HEARTBEAT_MS).unref();
    client.once("end", () => {
      clearTimeout(heartbeat);
      this.resumeLater();
    });
  }

  async stop(): Promise<void> {
    this.stopped = true;
    clearTimeout(this.retry);
    await this.client?.end();
  }

  private resumeLater(): void {
    if (this.stopped) return;
    this.retry = setTimeout(() => {
      this.start().then(this.handlers.onResume, () => this.resumeLater());
    }, RETRY_MS);
  }
}
