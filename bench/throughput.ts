import type { TimedTable } from "./audience";
import { alternate, inSequence, median, times, type Row } from "./figures";
import { Game, gatherParty, ROLLS } from "./game";
import type { Rig } from "./rig";
import { threeYears } from "./three-years";

const TABLES = 20;
const BURST_MS = 1000;
/** Of the floor's rate. */
const LEAST = { "typed dice": 0.8, "a check": 0.2 };

/** Each table sends its next command as soon as all its seats have the last. */
async function commandsASecond(tables: readonly TimedTable[]): Promise<number> {
  const start = performance.now();
  let done = 0;
  const play = async (table: TimedTable): Promise<void> => {
    for (; performance.now() - start < BURST_MS; done++) await table.roll();
  };
  await Promise.all(tables.map(play));
  return (1000 * done) / (performance.now() - start);
}

export async function throughput(rig: Rig): Promise<Row[]> {
  const [server, floor, peer] = await Promise.all([rig.server(), rig.floor(), rig.peer()]);
  const old = await threeYears(server);
  const young = await inSequence(TABLES - 1, () => gatherParty(old.gm.client, old));
  const games = await Promise.all([old, ...young].map((party) => Game.connect(party)));
  const sets = [
    await inSequence(TABLES, () => floor.openTable()),
    await inSequence(TABLES, () => peer.openTable()),
    ...ROLLS.map((roll) => games.map((game) => game.rolling(roll))),
  ];
  const [bare = [], unstored = [], ...rolled] = await alternate(
    sets.map((tables) => () => commandsASecond(tables)),
    { warmUp: 3, rounds: 5, perRound: 1 },
  );
  for (const table of sets.flat()) table.close();

  return [
    { measure: "The floor at 20 tables", figure: `${median(bare).toFixed(0)} a second` },
    {
      measure: "boardgame.io, in memory, at 20 tables",
      figure: `${median(unstored).toFixed(0)} a second; ${times(median(unstored) / median(bare))} the floor`,
    },
    ...ROLLS.map((roll, index) => {
      const rate = median(rolled[index] ?? []);
      const ratio = rate / median(bare);
      return {
        measure: `Commands at 20 tables: ${roll}`,
        figure: `${rate.toFixed(0)} a second; ${times(ratio)} the floor`,
        target: rig.judged({ text: `at least ${LEAST[roll]} ×`, met: ratio >= LEAST[roll] }),
      };
    }),
  ];
}
