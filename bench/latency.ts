import { alternate, atMost, median, ms, quantile, times, type Row } from "./figures";
import { Game, ROLLS, type Roll } from "./game";
import type { Rig } from "./rig";
import { threeYears } from "./three-years";

/** How many times the floor's time each may take. */
const TARGETS: Record<Rig["database"], Partial<Record<Roll, number>>> = {
  postgres: { "typed dice": 1.5, "a check": 2 },
  embedded: { "typed dice": 3 },
};

/** From sending a roll until the last of six seats has it, at one table; and its frame's size. */
export async function latency(rig: Rig): Promise<Row[]> {
  const [server, floor, peer] = await Promise.all([rig.server(), rig.floor(), rig.peer()]);
  const game = await Game.connect(await threeYears(server));
  const tables = [
    await floor.openTable(),
    await peer.openTable(),
    ...ROLLS.map((roll) => game.rolling(roll)),
  ];
  const [bare = [], unstored = [], ...rolled] = await alternate(
    tables.map((table) => () => table.roll()),
    { warmUp: 1200, rounds: 20, perRound: 50 },
  );

  const spread = (samples: number[]): string =>
    `p50 ${ms(median(samples))}, p99 ${ms(quantile(samples, 0.99))}`;
  const rows: Row[] = [
    { measure: "The floor reaches six seats", figure: spread(bare) },
    {
      measure: "boardgame.io, in memory, does",
      figure: `${spread(unstored)}; ${times(median(unstored) / median(bare))} the floor`,
    },
  ];
  for (const [index, roll] of ROLLS.entries()) {
    const samples = rolled[index] ?? [];
    const ratio = median(samples) / median(bare);
    const most = TARGETS[rig.database][roll];
    await game.roll(roll);
    const sizes = game.audience.frames.map((frame) => Buffer.byteLength(JSON.stringify(frame)));
    rows.push(
      {
        measure: `A roll reaches six seats: ${roll}`,
        figure: `${spread(samples)}; ${times(ratio)} the floor`,
        target: most === undefined ? undefined : atMost(ratio, most, `${most} ×`),
      },
      {
        measure: `The largest frame of ${roll}`,
        figure: `${Math.max(...sizes)} bytes`,
        target: atMost(Math.max(...sizes), 2000, "2 KB"),
      },
    );
  }
  for (const table of tables) table.close();
  return rows;
}
