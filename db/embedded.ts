import { join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { drizzle } from "drizzle-orm/pglite";
import type { Database } from "./database";

export async function openEmbedded(
  dataDir: string,
  onTrouble: (error: unknown) => void,
): Promise<Database> {
  const { mkdir } = await import("node:fs/promises");
  await mkdir(dataDir, { recursive: true });
  const client = await PGlite.create(join(dataDir, "database"));
  return {
    kind: "embedded",
    db: drizzle(client),
    async prepared<Row>(_name: string, text: string, values: readonly unknown[]): Promise<Row[]> {
      return (await client.query<Row>(text, [...values])).rows;
    },
    async listen(channel, onNotify): Promise<void> {
      await client.listen(channel, onNotify);
    },
    close: () => client.close().catch(onTrouble),
  };
}
