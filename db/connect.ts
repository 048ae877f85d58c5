import type { Database } from "./database";

export interface ConnectOptions {
  readonly databaseUrl?: string | undefined;
  readonly dataDir: string;
  /** Told of trouble that no query is waiting on, such as a dropped idle connection. */
  readonly onTrouble: (error: unknown) => void;
}

/** Each driver is loaded only when it is used: PGlite alone is tens of megabytes. */
export async function connect(options: ConnectOptions): Promise<Database> {
  if (options.databaseUrl !== undefined) {
    const { connectPostgres } = await import("./postgres");
    return connectPostgres(options.databaseUrl, options.onTrouble);
  }
  const { openEmbedded } = await import("./embedded");
  return openEmbedded(options.dataDir, options.onTrouble);
}
