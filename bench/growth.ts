import { sql } from "drizzle-orm";
import { connect } from "@/db/connect";
import { registerGm } from "@/e2e/support/seats";
import type { TestServer } from "@/e2e/support/server";
import { alternate, atMost, median, ms, times, type Row } from "./figures";
import { call, Game, gatherParty } from "./game";
import type { Rig } from "./rig";

const SMALL = { entries: 10_000, npcs: 50 };
const LARGE = { entries: 100_000, npcs: 500 };

/** Repeats the campaign's latest commit and entry, straight into the stopped server's database. */
async function lengthenLog({ env }: TestServer, id: string, copies: number): Promise<void> {
  const databaseUrl = env.DATABASE_URL || undefined;
  const database = await connect({
    databaseUrl,
    dataDir: env.DATA_DIR ?? "",
    onTrouble: console.error,
  });
  const ofLatest = sql`generate_series(1, ${copies}::int) n
    where campaign_id = ${id} and seq = (select seq from campaigns where id = ${id})`;
  await database.db.execute(sql`
    insert into entries (campaign_id, id, seq, ordinal, kind, seat_id, audience, pinned, search, body)
    select campaign_id, md5(n::text), seq + n, 0, kind, seat_id, audience, pinned, search,
      replace(body::text, id, md5(n::text))::json
    from entries, ${ofLatest}`);
  await database.db.execute(sql`
    insert into commits (campaign_id, seq, seat_id, key, input_hash, body)
    select campaign_id, seq + n, seat_id, md5(n::text), input_hash, body from commits, ${ofLatest}`);
  await database.db.execute(sql`update campaigns set seq = seq + ${copies} where id = ${id}`);
  await database.db.execute(sql`vacuum analyze`);
  await database.db.execute(sql`checkpoint`);
  await database.close();
}

async function grownGame(rig: Rig, { entries, npcs }: typeof SMALL): Promise<Game> {
  const server = await rig.server();
  const party = await gatherParty(await registerGm(server));
  for (let added = 0; added < npcs; added += 50) {
    await party.gm.command({ type: "character.add", templateId: "guard", count: 50, hidden: true });
  }
  await party.player.command({ type: "dice.roll", expression: "3d6+2" });
  await server.stop();
  await lengthenLog(server, party.gm.campaignId, entries);
  await server.start();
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
