import { addAt, type Spend } from "./distribution";
import { chanceUpTo, type Faces } from "./faces";

function fairSumChances(count: number, sides: number, spend: Spend): Float64Array {
  spend((count * (count + 1) * sides) / 2);
  let chances = Float64Array.of(1);
  for (let die = 0; die < count; die++) {
    const next = new Float64Array(chances.length + sides - 1);
    let window = 0;
    for (let index = 0; index < next.length; index++) {
      if (index < chances.length) window += chances[index] ?? 0;
      if (index >= sides) window -= chances[index - sides] ?? 0;
      next[index] = Math.max(0, window) / sides;
    }
    chances = next;
  }
  return chances;
}

/** Indexed by how far the total is above `count`. */
export function sumChances(count: number, faces: Faces, spend: Spend): Float64Array {
  const { sides, chances: one } = faces;
  if (!one) return fairSumChances(count, sides, spend);
  let chances = Float64Array.of(1);
  for (let die = 0; die < count; die++) {
    spend(chances.length * (sides + 1));
    const next = new Float64Array(chances.length + sides - 1);
    chances.forEach((sofar, total) => {
      one.forEach((chance, face) => addAt(next, total + face, sofar * chance));
    });
    chances = next;
  }
  return chances;
}

/** The chances of 0, 1 … `below` − 1 successes, by logarithms, as the first can underflow. */
function fewSuccesses(tries: number, chance: number, below: number, spend: Spend): number[] {
  spend(10 * (below + 2));
  if (chance >= 1) return [];
  const odds = chance / (1 - chance);
  const chances: number[] = [];
  let logarithm = tries * Math.log1p(-chance);
  for (let successes = 0; successes < below; successes++) {
    chances.push(Math.exp(logarithm));
    logarithm += Math.log((odds * (tries - successes)) / (successes + 1));
  }
  return chances;
}

/** Deals out the faces from the top down. The result is indexed by the total of the kept dice. */
export function highestChances(
  count: number,
  faces: Faces,
  keep: number,
  spend: Spend,
): Float64Array {
  const { sides } = faces;
  const upTo = chanceUpTo(faces);
  spend(keep * sides);
  const finished = new Float64Array(keep * sides + 1);
  // open[n] is indexed by how far below the best possible the n dice placed so far fall.
  let open: Float64Array[] = [Float64Array.of(1)];
  for (let face = sides; face >= 1; face--) {
    const drop = sides - face;
    const shows = upTo(face) === 0 ? 1 : 1 - upTo(face - 1) / upTo(face);
    spend((keep * keep * drop) / 2 + 20 * keep);
    const next = Array.from({ length: keep }, (_, placed) => new Float64Array(placed * drop + 1));
    open.forEach((shortfalls, placed) => {
      const wanted = keep - placed;
      const tooFew = fewSuccesses(count - placed, shows, wanted, spend);
      spend(shortfalls.length * (wanted + 1));
      tooFew.forEach((chance, shown) => {
        const row = next[placed + shown];
        if (row) shortfalls.forEach((one, short) => addAt(row, short + shown * drop, one * chance));
      });
      const enough = Math.max(
        0,
        tooFew.reduce((rest, chance) => rest - chance, 1),
      );
      const best = placed * sides + wanted * face;
      shortfalls.forEach((one, short) => addAt(finished, best - short, one * enough));
    });
    open = next;
  }
  return finished;
}

/** Each kept die counts 1 for every face that it reaches. */
export function highestMean(count: number, faces: Faces, keep: number, spend: Spend): number {
  const upTo = chanceUpTo(faces);
  let mean = 0;
  for (let face = 1; face <= faces.sides; face++) {
    const tooFew = fewSuccesses(count, 1 - upTo(face - 1), keep, spend);
    mean += tooFew.reduce((kept, chance, shown) => kept - chance * (keep - shown), keep);
  }
  return mean;
}
