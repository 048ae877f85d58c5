import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { importFile } from "@/e2e/support/campaign-file";
import { shirma } from "@/e2e/support/command-line";
import { temporaryFolder } from "@/e2e/support/data-folder";
import { openTable, registerGm } from "@/e2e/support/seats";
import type { Row } from "./figures";
import { Game, gatherParty } from "./game";
import { mapPicture, uploadMap } from "./map-picture";
import { gmOf, oldCampaign, oldCampaignFile, setBackupDue } from "./old-campaign";
import type { Rig } from "./rig";
import { THREE_YEARS } from "./three-years";

/** Of all that this process has started, and that those have, but PostgreSQL and `ps` itself. */
async function residentMegabytes(): Promise<number> {
  const { stdout } = await promisify(execFile)("ps", ["-A", "-o", "pid=,ppid=,rss=,args="]);
  const all = stdout.split("\n").map((line) => {
    const [pid, parent, kilobytes] = line.trim().split(/\s+/, 3).map(Number);
    return { pid, parent, kilobytes: kilobytes ?? 0, ours: line.includes("/dist/") };
  });
  const weigh = (parent: number | undefined): number =>
    all
      .filter((each) => each.parent === parent && each.ours)
      .reduce((sum, { pid, kilobytes }) => sum + kilobytes + weigh(pid), 0);
  return (weigh(process.pid) * 1024) / 1e6;
}

async function peakDuring(work: () => Promise<unknown>): Promise<number> {
  let peak = 0;
  const watch = setInterval(async () => {
    const now = await residentMegabytes();
    peak = Math.max(peak, now);
  }, 100);
  await work().finally(() => clearInterval(watch));
  return peak;
}

function row(measure: string, megabytes: number, limit: number): Row {
  const target = { text: `at most ${limit} MB`, met: megabytes <= limit };
  return { measure, figure: `${megabytes.toFixed(0)} MB`, target };
}

/** A table of six plays beside an open three-year campaign, after loading the pages. */
export async function memory(rig: Rig): Promise<Row[]> {
  if (rig.database !== "embedded") return [];
  const dataDir = await oldCampaign(THREE_YEARS.entries);
  await setBackupDue(dataDir, false);
  const server = await rig.server({ DATA_DIR: dataDir });
  const gm = await gmOf(server);
  const feed = await gm.connect();
  const game = await Game.connect(await gatherParty(gm.client));
  for (const { client, campaignId } of [gm, ...game.party.seats]) {
    for (const path of ["/", `/c/${campaignId}`]) await (await client.fetch(path)).text();
  }
  const playing = await peakDuring(async () => {
    for (let n = 0; n < 1000; n++) await game.roll(n % 2 === 0 ? "typed dice" : "a check");
  });
  const saving = await peakDuring(() => shirma(["backup", join(dataDir, "copy")], server.env));
  feed.close();
  game.audience.close();
  return [
    row("All processes, playing", playing, 350),
    { measure: "And during a backup, its command included", figure: `${saving.toFixed(0)} MB` },
  ];
}

export async function peak(rig: Rig): Promise<Row[]> {
  if (rig.database !== "embedded") return [];
  const [file, picture] = [await oldCampaignFile(), await mapPicture()];
  const most = await peakDuring(async () => {
    const server = await rig.server({ DATA_DIR: await temporaryFolder() });
    const gm = await openTable(await registerGm(server));
    await (await gm.client.fetch(`/c/${gm.campaignId}`)).text();
    for (let n = 0; n < 10; n++) await uploadMap(gm, picture);
    const { code } = await importFile(gm.client, file);
    if (code !== undefined) throw new Error(`The import was refused: ${code}`);
  });
  return [
    row("All processes, the peak of a first start, ten map uploads and an import", most, 600),
  ];
}
