import type { Database } from "./database";
import type { EmbeddedOptions } from "./embedded/open";

export interface ConnectOptions extends EmbeddedOptions {
  readonly databaseUrl?: string | undefined;
}

/** Each driver is loaded only when it is used: PGlite alone is tens of megabytes. */
export async function connect(options: ConnectOptions): Promise<Database> {
  if (options.databaseUrl !== undefined) {
    const { connectPostgres } = await import("./postgres");
    return connectPostgres(options.databaseUrl, options.onTrouble);
  }
  const { openEmbedded } = await import("./embedded/open");
  return openEmbedded(options);
}
