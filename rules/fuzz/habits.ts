import type { Chance } from "./chance";

interface Tally {
  tried: number;
  accepted: number;
}

/** No option is ever given up: the state may come to allow it. */
const LEAST_WEIGHT = 0.02;

/** Chooses among a schema's options, leaning towards those that accepted commands have had. */
export class Habits {
  private readonly tallies = new Map<string, Tally>();
  private chosen: Tally[] = [];

  constructor(private readonly chance: Chance) {}

  beginCommand(): void {
    this.chosen = [];
  }

  commandAccepted(): void {
    for (const tally of this.chosen) tally.accepted++;
  }

  choose<Option>(slot: string, options: readonly Option[]): Option | undefined {
    const rated = options.map((option, index) => {
      const tally = this.tallies.get(`${slot} ${index}`) ?? { tried: 0, accepted: 0 };
      this.tallies.set(`${slot} ${index}`, tally);
      return { option, tally };
    });
    const choice = this.chance.weighted(rated, ({ tally }) =>
      Math.max(LEAST_WEIGHT, (tally.accepted + 1) / (tally.tried + 2)),
    );
    if (!choice) return undefined;
    choice.tally.tried++;
    this.chosen.push(choice.tally);
    return choice.option;
  }
}
