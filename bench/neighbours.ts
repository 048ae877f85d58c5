import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { viewsOf } from "@/e2e/support/aquarius-play";
import { shirma } from "@/e2e/support/command-line";
import type { TestServer } from "@/e2e/support/server";
import { atMost, median, ms, times, type Row } from "./figures";
import { call, Game, gatherParty } from "./game";
import { gmOf, oldCampaign, setBackupDue } from "./old-campaign";
import type { Rig } from "./rig";
import { THREE_YEARS } from "./three-years";

const seconds = (milliseconds: number): string => `${(milliseconds / 1000).toFixed(1)} s`;

async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Another table rolls twenty times a second for as long as `work` takes. */
async function waitDuring(game: Game, what: string, work: () => Promise<unknown>): Promise<Row> {
  let done = false;
  const working = timed(work).finally(() => (done = true));
  const waits: number[] = [];
  while (!done) {
    waits.push(await game.roll("typed dice"));
    await sleep(50);
  }
  const longest = Math.max(...waits);
  return {
    measure: `Ten times the campaign: another table's roll during ${what}`,
    figure: `at worst ${ms(longest)}, p50 ${ms(median(waits))}; it took ${seconds(await working)}`,
    target: atMost(longest, 250, "250 ms"),
  };
}

async function starts(server: TestServer, dataDir: string): Promise<Row> {
  const took: Record<"due" | "not", number[]> = { due: [], not: [] };
  for (const due of [true, false, true, false, true, false]) {
    await server.stop();
    await setBackupDue(dataDir, due);
    took[due ? "due" : "not"].push(await timed(() => server.start()));
  }
  const [due, not] = [median(took.due), median(took.not)];
  return {
    measure: "Ten times the campaign: a start with a backup due",
    figure: `${seconds(due)}, against ${seconds(not)} without; ${times(due / not)}`,
    target: atMost(due / not, 1.2, "1.2 ×"),
  };
}

/** What one table's heavy work costs the others, on the embedded database's single connection. */
export async function neighbours(rig: Rig): Promise<Row[]> {
  if (rig.database !== "embedded") return [];
  const dataDir = await oldCampaign(10 * THREE_YEARS.entries);
  await setBackupDue(dataDir, false);
  const server = await rig.server({ DATA_DIR: dataDir });
  const rows = [await starts(server, dataDir)];
  const gm = await gmOf(server);
  const maps = await viewsOf(gm, "map");
  const game = await Game.connect(await gatherParty(gm.client));
  for (let n = 0; n < 100; n++) await game.roll("typed dice");

  const download = async ({ imageId }: { imageId: string }): Promise<void> => {
    const reply = await gm.client.fetch(`/api/campaigns/${gm.campaignId}/images/${imageId}`);
    if ((await reply.arrayBuffer()).byteLength < 1e6) throw new Error("A map did not come");
  };
  const backUp = async (): Promise<void> => {
    const { code, said } = await shirma(["backup", join(dataDir, "copy")], server.env);
    if (code !== 0) throw new Error(said);
  };
  const search = (): Promise<string> => call(gm, "chronicle.search", { query: "дирижабль" });
  rows.push(
    await waitDuring(game, "a backup", backUp),
    await waitDuring(game, "a search with no match", search),
    await waitDuring(game, "six map downloads", () => Promise.all(maps.slice(0, 6).map(download))),
  );
  game.audience.close();
  return rows;
}

export async function statistics(rig: Rig): Promise<Row[]> {
  if (rig.database !== "embedded") return [];
  const dataDir = await oldCampaign(THREE_YEARS.entries);
  await setBackupDue(dataDir, false);
  const gm = await gmOf(await rig.server({ DATA_DIR: dataDir }));
  const count = (): Promise<number> => timed(() => call(gm, "chronicle.dice", {}));
  const first = await count();
  await gm.command({ type: "dice.roll", expression: "3d6" });
  const figure = `${ms(first)}; after another roll, ${ms(await count())}`;
  return [{ measure: "Three years' dice statistics, first after a start", figure }];
}
