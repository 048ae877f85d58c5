import { execFile } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { wholeLog } from "@/e2e/support/follower";
import { registerGm } from "@/e2e/support/seats";
import { inSequence, median, ms, quantile, type Row } from "./figures";
import { Game, gatherParty } from "./game";
import type { Rig } from "./rig";

const TABLES = 1000;
const EVERY_MS = 2000;
const COMMANDS = 60;
const GATHERERS = 4;

async function residentMegabytes(pid: number | undefined): Promise<number> {
  const { stdout } = await promisify(execFile)("ps", ["-o", "rss=", "-p", String(pid)]);
  return (Number(stdout) * 1024) / 1e6;
}

/** Keeps to the clock: a command that is late does not put off those after it. */
async function play(game: Game, firstAt: number): Promise<number[]> {
  const delays: number[] = [];
  for (let n = 0; n < COMMANDS; n++) {
    const due = firstAt + n * EVERY_MS;
    await sleep(Math.max(0, due - performance.now()));
    const late = Math.max(0, performance.now() - due);
    delays.push(late + (await game.roll(n % 2 === 0 ? "typed dice" : "a check")));
  }
  return delays;
}

async function isWhole({ party, audience }: Game): Promise<boolean> {
  const rolls = (await wholeLog(party.gm)).filter(({ kind }) => kind !== "notice");
  const last = rolls.at(-1)?.seq;
  const upToDate = audience.frames.every(({ seq }) => seq === last);
  return rolls.length === COMMANDS && upToDate && audience.misplaced === 0;
}

/** 1,000 tables of six, each sending a command every two seconds for two minutes. */
export async function crowd(rig: Rig): Promise<Row[]> {
  if (rig.database !== "postgres") return [];
  const server = await rig.server();
  const host = await registerGm(server);
  const first = await gatherParty(host);
  let peak = 0;
  const watch = setInterval(async () => {
    peak = Math.max(peak, await residentMegabytes(server.pid));
  }, 500).unref();

  const gather = (): Promise<Game[]> =>
    inSequence(TABLES / GATHERERS, async () => Game.connect(await gatherParty(host, first)));
  const games = (await Promise.all(Array.from({ length: GATHERERS }, gather))).flat();
  const start = performance.now();
  const played = games.map((game, index) => play(game, start + (index * EVERY_MS) / TABLES));
  const delays = (await Promise.all(played)).flat();
  clearInterval(watch);

  let broken = 0;
  for (const game of games) if (!(await isWhole(game))) broken++;
  for (const game of games) game.audience.close();
  return [
    {
      measure: `1,000 tables of six, ${delays.length} commands`,
      figure: `${broken} tables lost or reordered any; p50 ${ms(median(delays))}, p99 ${ms(quantile(delays, 0.99))}`,
      target: { text: "none", met: broken === 0 },
    },
    {
      measure: "The server's peak memory meanwhile",
      figure: `${peak.toFixed(0)} MB`,
      target: { text: "under 800 MB", met: peak < 800 },
    },
  ];
}
