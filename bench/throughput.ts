import { registerGm } from "@/e2e/support/seats";
import type { TimedTable } from "./audience";
import { alternate, inSequence, median, times, type Row } from "./figures";
import { Game, gatherParty, ROLLS } from "./game";
import type { Rig } from "./rig";

const TABLES = 20;
const BURST_MS = 1000;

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
  const [server, floor] = await Promise.all([rig.server(), rig.floor()]);
  const host = await registerGm(server);
  const games = await inSequence(TABLES, async () => Game.connect(await gatherParty(host)));
  const sets = [
    await inSequence(TABLES, () => floor.openTable()),
    ...ROLLS.map((roll) => games.map((game) => game.rolling(roll))),
  ];
  const [bare = [], ...rolled] = await alternate(
    sets.map((tables) => () => commandsASecond(tables)),
    { warmUp: 3, rounds: 5, perRound: 1 },
  );
  for (const table of sets.flat()) table.close();

  return [
    { measure: "The floor at 20 tables", figure: `${median(bare).toFixed(0)} a second` },
    ...ROLLS.map((roll, index) => {
      const rate = median(rolled[index] ?? []);
      const ratio = rate / median(bare);
      return {
        measure: `Commands at 20 tables: ${roll}`,
        figure: `${rate.toFixed(0)} a second; ${times(ratio)} the floor`,
        target: rig.judged({ text: "at least 0.2 ×", met: ratio >= 0.2 }),
      };
    }),
  ];
}
