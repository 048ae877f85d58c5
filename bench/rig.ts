import { createDatabase, type Postgres } from "@/e2e/support/postgres";
import {
  startServer,
  type DatabaseKind,
  type Settings,
  type TestServer,
} from "@/e2e/support/server";
import { startFloor } from "./floor";
import { startPeer } from "./peer";
import type { Yardstick } from "./yardstick";

/** Starts what one part of the benchmark measures, and stops all of it afterwards. */
export class Rig {
  private readonly stops: (() => unknown)[] = [];

  constructor(
    private readonly postgres: Postgres,
    readonly database: DatabaseKind,
  ) {}

  /** The file that `npm start` runs, on an empty database unless the settings name one. */
  async server(settings: Settings = {}): Promise<TestServer> {
    const { database } = this;
    const DATABASE_URL = database === "postgres" && (await createDatabase(this.postgres.url));
    const server = await startServer({
      database,
      shipped: true,
      env: DATABASE_URL ? { DATABASE_URL, ...settings } : settings,
    });
    this.stops.push(() => server.kill());
    return server;
  }

  async floor(): Promise<Yardstick> {
    const floor = await startFloor(await createDatabase(this.postgres.url));
    this.stops.push(() => floor.stop());
    return floor;
  }

  async peer(): Promise<Yardstick> {
    const peer = await startPeer();
    this.stops.push(() => peer.stop());
    return peer;
  }

  /** For a target that is PostgreSQL's alone: the embedded database is only reported. */
  judged<Target>(target: Target): Target | undefined {
    return this.database === "postgres" ? target : undefined;
  }

  async stop(): Promise<void> {
    await Promise.all(this.stops.splice(0).map((stop) => stop()));
  }
}
