import pg from "pg";
import type { Database } from "./database";
import { Listener } from "./listener";
import { pooled } from "./pooled";
import { errorCode, SetupError } from "./setup-error";
import { Watchdog } from "./watchdog";

const CONNECT_TIMEOUT_MS = 5000;
/** Node.js's codes for a certificate that it does not trust. */
const CERTIFICATE_CODES = /CERT|^UNABLE_TO_VERIFY|^INVALID_CA$/;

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
  const watchdog = new Watchdog(settings);
  const watched = { ...settings, stream: watchdog.stream };
  const pool = new pg.Pool({ ...watched, onConnect: (client) => watchdog.watch(client) });
  const queries = pooled(pool.on("error", onTrouble));
  try {
    await pool.query("select 1");
  } catch (error) {
    watchdog.stop();
    await pool.end();
    throw new SetupError(explain(error, new URL(url)), { cause: error });
  }

  const listeners: Listener[] = [];
  return {
    kind: "postgres",
    ...queries,
    async listen(channel, onNotify, onResume): Promise<void> {
      const listener = new Listener(watched, watchdog, channel, { onNotify, onResume, onTrouble });
      listeners.push(listener);
      await listener.start();
    },
    async close(): Promise<void> {
      await Promise.all(listeners.map((listener) => listener.stop()));
      await pool.end();
      watchdog.stop();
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
  if (CERTIFICATE_CODES.test(code ?? "")) {
    return `The certificate of PostgreSQL at ${place} is not trusted (${cause}): name its authority's file with sslrootcert=FILE in DATABASE_URL, and use the host name that the certificate has.`;
  }
  if (cause.includes("does not support SSL")) {
    return `PostgreSQL at ${place} offers no TLS: turn it on there, or take sslmode out of DATABASE_URL.`;
  }
  return `Cannot reach PostgreSQL at ${place} (${cause}): start it, correct DATABASE_URL, or unset it to use the embedded database.`;
}
