import { drizzle } from "drizzle-orm/node-postgres";
import pg from "pg";
import type { Database } from "./database";
import { Listener } from "./listener";
import { errorCode, SetupError } from "./setup-error";

const CONNECT_TIMEOUT_MS = 5000;

export async function connectPostgres(
  url: string,
  onTrouble: (error: unknown) => void,
): Promise<Database> {
  const settings = {
    connectionString: url,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    keepAlive: true,
    application_name: "shirma",
  };
  const pool = new pg.Pool(settings);
  pool.on("error", onTrouble);
  // The pool stops listening to a client that is lent out, and an unheard error ends the process.
  pool.on("connect", (client) => client.on("error", () => undefined));
  try {
    await pool.query("select 1");
  } catch (error) {
    await pool.end();
    throw new SetupError(explain(error, new URL(url)), { cause: error });
  }

  const listeners: Listener[] = [];
  return {
    kind: "postgres",
    db: drizzle(pool),
    async prepared<Row>(name: string, text: string, values: readonly unknown[]): Promise<Row[]> {
      const result = await pool.query<Row & pg.QueryResultRow>({ name, text, values: [...values] });
      return result.rows;
    },
    async listen(channel, onNotify, onResume): Promise<void> {
      const listener = new Listener(settings, channel, { onNotify, onResume, onTrouble });
      listeners.push(listener);
      await listener.start();
    },
    async close(): Promise<void> {
      await Promise.all(listeners.map((listener) => listener.stop()));
      await pool.end();
    },
  };
}

function explain(error: unknown, url: URL): string {
  const place = url.host || "its socket";
  const code = errorCode(error);
  if (code === "3D000") {
    return `PostgreSQL at ${place} has no database "${url.pathname.slice(1)}": create it with createdb, or correct DATABASE_URL.`;
  }
  if (code?.startsWith("28")) {
    return `PostgreSQL at ${place} refused the user or the password: correct them in DATABASE_URL.`;
  }
  const cause = code ?? (error instanceof Error ? error.message : "no answer");
  return `Cannot reach PostgreSQL at ${place} (${cause}): start it, correct DATABASE_URL, or unset it to use the embedded database.`;
}
