import { registerGm } from "@/e2e/support/seats";
import { alternate, atMost, median, ms, times, type Row } from "./figures";
import { call, Game, gatherParty } from "./game";
import { lengthenLog } from "./long-log";
import type { Rig } from "./rig";

const SMALL = { entries: 10_000, npcs: 50 };
const LARGE = { entries: 100_000, npcs: 500 };

async function grownGame(rig: Rig, { entries, npcs }: typeof SMALL): Promise<Game> {
  const server = await rig.server();
  const party = await gatherParty(await registerGm(server));
  for (let added = 0; added < npcs; added += 50) {
    await party.gm.command({ type: "character.add", templateId: "guard", count: 50, hidden: true });
  }
  await party.player.command({ type: "dice.roll", expression: "3d6+2" });
  await lengthenLog(server, party.gm.campaignId, { copies: entries, latest: 1 });
  return Game.connect(party);
}

async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** The id that `lengthenLog` gave to the 5,000th copy. */
const OLD_ENTRY = "a35fe7f7fe8217b4369a0af4244d1fca";

const MEASURES: [name: string, flat: boolean, time: (game: Game) => Promise<number>][] = [
  ["typed dice", true, (game) => game.roll("typed dice")],
  ["a check", true, (game) => game.roll("a check")],
  [
    "a page from deep in the log",
    true,
    ({ party }) => timed(() => call(party.player, "log.page", { before: OLD_ENTRY })),
  ],
  [
    "a player's snapshot, which lists none of the NPCs",
    true,
    ({ party }) => timed(() => call(party.player, "table.snapshot", {})),
  ],
  [
    "the GM's snapshot, which lists them all",
    false,
    ({ party }) => timed(() => call(party.gm, "table.snapshot", {})),
  ],
];

/** A campaign of 100,000 entries and 500 NPCs against one of 10,000 and 50, each on its own server. */
export async function growth(rig: Rig): Promise<Row[]> {
  const games = await Promise.all([SMALL, LARGE].map((size) => grownGame(rig, size)));
  const rows: Row[] = [];
  for (const [name, flat, time] of MEASURES) {
    const [small = [], large = []] = await alternate(
      games.map((game) => () => time(game)),
      flat ? { warmUp: 300, rounds: 30, perRound: 10 } : { warmUp: 10, rounds: 10, perRound: 4 },
    );
    const ratio = median(large) / median(small);
    rows.push({
      measure: `Ten times the campaign: ${name}`,
      figure: `${ms(median(small))} to ${ms(median(large))}; ${times(ratio)}`,
      target: flat ? rig.judged(atMost(ratio, 1.3, "1.3 ×")) : undefined,
    });
  }
  for (const game of games) game.audience.close();
  return rows;
}
