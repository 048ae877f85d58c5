import { registerGm } from "@/e2e/support/seats";
import { alternate, atMost, median, ms, quantile, times, type Row } from "./figures";
import { Game, gatherParty, ROLLS } from "./game";
import type { Rig } from "./rig";

/** From sending a roll until the last of six seats has it, at one table; and its frame's size. */
export async function latency(rig: Rig): Promise<Row[]> {
  const [server, floor] = await Promise.all([rig.server(), rig.floor()]);
  const game = await Game.connect(await gatherParty(await registerGm(server)));
  const tables = [await floor.openTable(), ...ROLLS.map((roll) => game.rolling(roll))];
  const scale = rig.database === "postgres" ? 1 : 0.25;
  const [bare = [], ...rolled] = await alternate(
    tables.map((table) => () => table.roll()),
    { warmUp: 1200 * scale, rounds: 20 * scale, perRound: 50 },
  );

  const spread = (samples: number[]): string =>
    `p50 ${ms(median(samples))}, p99 ${ms(quantile(samples, 0.99))}`;
  const rows: Row[] = [{ measure: "The floor reaches six seats", figure: spread(bare) }];
  for (const [index, roll] of ROLLS.entries()) {
    const samples = rolled[index] ?? [];
    const ratio = median(samples) / median(bare);
    await game.roll(roll);
    const sizes = game.audience.frames.map((frame) => Buffer.byteLength(JSON.stringify(frame)));
    rows.push(
      {
        measure: `A roll reaches six seats: ${roll}`,
        figure: `${spread(samples)}; ${times(ratio)} the floor`,
        target: rig.judged(atMost(ratio, 3, "3 ×")),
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
