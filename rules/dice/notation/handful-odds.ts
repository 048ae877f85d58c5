import { addAt, combine, consecutive, meanOf, type Distribution, type Spend } from "./distribution";
import type { Handful } from "./expression";

const NEGLIGIBLE = 1e-17;

function sumChances(count: number, sides: number, spend: Spend): Float64Array {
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
function highestChances(count: number, sides: number, keep: number, spend: Spend): Float64Array {
  spend(keep * sides);
  const finished = new Float64Array(keep * sides + 1);
  // open[n] is indexed by how far below the best possible the n dice placed so far fall.
  let open: Float64Array[] = [Float64Array.of(1)];
  for (let face = sides; face >= 1; face--) {
    const drop = sides - face;
    spend((keep * keep * drop) / 2 + 20 * keep);
    const next = Array.from({ length: keep }, (_, placed) => new Float64Array(placed * drop + 1));
    open.forEach((shortfalls, placed) => {
      const wanted = keep - placed;
      const tooFew = fewSuccesses(count - placed, 1 / face, wanted, spend);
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
function highestMean(count: number, sides: number, keep: number, spend: Spend): number {
  let mean = 0;
  for (let face = 1; face <= sides; face++) {
    const tooFew = fewSuccesses(count, (sides - face + 1) / sides, keep, spend);
    mean += tooFew.reduce((kept, chance, shown) => kept - chance * (keep - shown), keep);
  }
  return mean;
}

/** The chances of 0, 1, 2 … explosions, up to where the rest is negligible. */
function explosionChances(count: number, sides: number): Float64Array {
  const chances: number[] = [];
  let chance = (1 - 1 / sides) ** count;
  while (chance > NEGLIGIBLE || chances.length <= count / (sides - 1)) {
    chances.push(chance);
    chance *= (count + chances.length - 1) / chances.length / sides;
  }
  return Float64Array.from(chances);
}

function explodingHighestChances(
  count: number,
  sides: number,
  keep: number,
  spend: Spend,
): Float64Array {
  spend(keep * sides);
  const totals = new Float64Array(keep * sides + 1);
  explosionChances(count, sides).forEach((chance, explosions) => {
    if (explosions >= keep) return addAt(totals, keep * sides, chance);
    const rest = highestChances(count, sides - 1, keep - explosions, spend);
    rest.forEach((one, total) => addAt(totals, explosions * sides + total, one * chance));
  });
  return totals;
}

/**
 * However they explode, `count` dice end as `count` faces below the top one, plus one top face for
 * each explosion. So keeping the lowest of them is keeping the lowest of smaller dice.
 */
function finalSides({ sides, explodes }: Handful): number {
  return explodes ? sides - 1 : sides;
}

export function handfulDistribution(handful: Handful, spend: Spend): Distribution {
  const { count, sides, explodes, keep } = handful;
  if (!keep) {
    const plain = consecutive(count, sumChances(count, finalSides(handful), spend));
    if (!explodes) return plain;
    return combine("+", plain, consecutive(0, explosionChances(count, sides), sides), spend);
  }
  if (keep.which === "lowest") {
    const mirrored = highestChances(count, finalSides(handful), keep.count, spend);
    return consecutive(keep.count, mirrored.slice(keep.count).reverse());
  }
  const chancesOf = explodes ? explodingHighestChances : highestChances;
  return consecutive(keep.count, chancesOf(count, sides, keep.count, spend).slice(keep.count));
}

export function handfulMean(handful: Handful, spend: Spend): number {
  const { count, sides, explodes, keep } = handful;
  if (!keep) return (count * (sides + 1) * sides) / (2 * finalSides(handful));
  if (keep.which === "lowest") {
    const faces = finalSides(handful);
    return keep.count * (faces + 1) - highestMean(count, faces, keep.count, spend);
  }
  if (explodes) return meanOf(handfulDistribution(handful, spend));
  return highestMean(count, sides, keep.count, spend);
}

export function handfulRange(handful: Handful): { min: number; max: number } {
  const { count, sides, explodes, keep } = handful;
  if (!keep) return { min: count, max: explodes ? Infinity : count * sides };
  const best = keep.which === "lowest" ? finalSides(handful) : sides;
  return { min: keep.count, max: keep.count * best };
}
