import { createDatabase, type Postgres } from "@/e2e/support/postgres";
import { startServer, type DatabaseKind, type TestServer } from "@/e2e/support/server";
import { startFloor, type Floor } from "./floor";

/** Starts what one part of the benchmark measures, and stops all of it afterwards. */
export class Rig {
  private readonly stops: (() => unknown)[] = [];

  constructor(
    private readonly postgres: Postgres,
    readonly database: DatabaseKind,
  ) {}

  /** The file that `npm start` runs, on an empty database. */
  async server(): Promise<TestServer> {
    const { database } = this;
    const DATABASE_URL = database === "postgres" && (await createDatabase(this.postgres.url));
    const server = await startServer({
      database,
      shipped: true,
      env: DATABASE_URL ? { DATABASE_URL } : {},
    });
    this.stops.push(() => server.kill());
    return server;
  }

  async floor(): Promise<Floor> {
    const floor = await startFloor(await createDatabase(this.postgres.url));
    this.stops.push(() => floor.stop());
    return floor;
  }

  /** The targets are for PostgreSQL; the embedded database is only reported. */
  judged<Target>(target: Target): Target | undefined {
    return this.database === "postgres" ? target : undefined;
  }

  async stop(): Promise<void> {
    await Promise.all(this.stops.splice(0).map((stop) => stop()));
  }
}
