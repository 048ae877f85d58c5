// The shipped server with two differences: the test that forked it can queue or seed the dice,
// and new passwords are cheap to hash, since nearly every test registers a GM.
import type { Dice } from "@/rules/dice/dice";
import { Chance } from "@/rules/fuzz/chance";
import { readConfig } from "@/server/config";
import { fairDice } from "@/server/foundation";
import { serve } from "@/server/serve";

export interface DiceRequest {
  readonly faces: readonly number[];
  readonly replace: boolean;
}

let queued: number[] = [];

const { DICE_SEED } = process.env;
const unqueued = DICE_SEED === undefined ? fairDice : new Chance(Number(DICE_SEED));

const dice: Dice = {
  roll(sides) {
    const face = queued.shift() ?? unqueued.roll(sides);
    if (face > sides) throw new Error(`A test queued ${face} for a d${sides}`);
    return face;
  },
};

process.on("message", ({ faces, replace }: DiceRequest) => {
  const unrolled = queued;
  queued = replace ? [...faces] : [...queued, ...faces];
  process.send?.(unrolled);
});
process.on("disconnect", () => process.exit(1));

await serve({
  config: readConfig(process.env),
  dice,
  passwordCost: { N: 2 ** 8, r: 8, p: 1 },
  dev: false,
});
