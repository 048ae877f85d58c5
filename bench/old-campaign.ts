import { existsSync } from "node:fs";
import { cp, mkdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { openEmbedded } from "@/db/embedded/open";
import { migrate, readMigrations } from "@/db/migrate";
import { exportFile } from "@/e2e/support/campaign-file";
import { Client } from "@/e2e/support/client";
import { temporaryFolder } from "@/e2e/support/data-folder";
import { PASSWORD, seatAt, type Seat } from "@/e2e/support/seats";
import { startServer, type TestServer } from "@/e2e/support/server";
import { mapPicture } from "./map-picture";
import { THREE_YEARS, threeYears } from "./three-years";

const CACHE = "node_modules/.cache/shirma/bench";
const LOGIN = { login: "marina", password: PASSWORD };

export async function gmOf(server: TestServer): Promise<Seat> {
  const client = new Client(server);
  await client.signIn("password", LOGIN);
  const campaigns = await client.api.campaign.list.query();
  return seatAt(client, campaigns[0]?.id ?? "");
}

function serverIn(DATA_DIR: string): Promise<TestServer> {
  return startServer({ database: "embedded", shipped: true, env: { DATA_DIR } });
}

async function cached(name: string, make: (path: string) => Promise<void>): Promise<string> {
  const path = join(process.cwd(), CACHE, name);
  if (existsSync(path)) return path;
  await mkdir(CACHE, { recursive: true });
  await rm(`${path}.draft`, { recursive: true, force: true });
  await make(`${path}.draft`);
  await rename(`${path}.draft`, path);
  return path;
}

function keptFolder(entries: number): Promise<string> {
  return cached(`entries-${entries}`, async (path) => {
    const server = await serverIn(path);
    await threeYears(server, { entries, picture: await mapPicture(), login: LOGIN });
    await server.stop();
  });
}

/** A data folder with the three-year campaign, its maps' pictures and this long a log. It is built once. */
export async function oldCampaign(entries: number): Promise<string> {
  const folder = await temporaryFolder();
  await cp(await keptFolder(entries), folder, { recursive: true });
  // The kept one may be older than the code, and an upgrade is not what is measured.
  const { db, close } = await openEmbedded({ dataDir: folder, onTrouble: console.error });
  await migrate(db, readMigrations("drizzle")).finally(close);
  return folder;
}

export async function oldCampaignFile(): Promise<Buffer> {
  const kept = await cached("three-years.shirma", async (path) => {
    const server = await serverIn(await oldCampaign(THREE_YEARS.entries));
    await writeFile(path, await exportFile(await gmOf(server)));
    await server.kill();
  });
  return readFile(kept);
}

/** A file under a daily backup's name makes the server think that none is due. */
export async function setBackupDue(dataDir: string, due: boolean): Promise<void> {
  const folder = join(dataDir, "backups");
  await rm(folder, { recursive: true, force: true });
  await mkdir(folder);
  if (!due) await writeFile(join(folder, "daily-0.shirma-backup"), "");
}
