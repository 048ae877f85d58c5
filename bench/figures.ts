export interface Row {
  measure: string;
  figure: string;
  /** Absent for a figure that is only reported. */
  target?: { text: string; met: boolean };
}

export function quantile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)] ?? NaN;
}

export function median(values: readonly number[]): number {
  return quantile(values, 0.5);
}

export function ms(value: number): string {
  return `${value.toFixed(2)} ms`;
}

export function times(ratio: number): string {
  return `${ratio.toFixed(2)} ×`;
}

export function atMost(value: number, limit: number, text: string): Row["target"] {
  return { text: `at most ${text}`, met: value <= limit };
}

interface Schedule {
  /** Thrown away, while caches and compilers warm up. */
  warmUp: number;
  rounds: number;
  perRound: number;
}

/** Lets the contenders take turns, so that a slow spell of the machine falls on all alike. */
export async function alternate(
  contenders: readonly (() => Promise<number>)[],
  { warmUp, rounds, perRound }: Schedule,
): Promise<number[][]> {
  const samples = contenders.map((): number[] => []);
  for (const contender of contenders) for (let n = 0; n < warmUp; n++) await contender();
  for (let round = 0; round < rounds; round++) {
    for (const [index, contender] of contenders.entries()) {
      for (let n = 0; n < perRound; n++) samples[index]?.push(await contender());
    }
  }
  return samples;
}

export async function inSequence<Made>(count: number, make: () => Promise<Made>): Promise<Made[]> {
  const made: Made[] = [];
  while (made.length < count) made.push(await make());
  return made;
}
