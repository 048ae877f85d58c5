import { highestChances, highestMean, sumChances } from "./dice-odds";
import {
  addAt,
  combine,
  consecutive,
  meanOf,
  mix,
  shifted,
  type Distribution,
  type Spend,
} from "./distribution";
import { FATE_OFFSET, type Handful, type Selection } from "./expression";
import { belowTop, facesOf, meanFace, survivors, topChance, upsideDown, type Faces } from "./faces";

// However they explode, `count` dice end as `count` faces below the top one, plus one top face for
// each explosion. So every case comes down to dice that do not explode.

const NEGLIGIBLE = 1e-17;

/** Those of the `count` dice that count, explosions aside. */
function kept({ count, keep, drop }: Handful): Selection | null {
  if (!drop) return keep;
  return { which: drop.which === "lowest" ? "highest" : "lowest", count: count - drop.count };
}

function fateOffset(handful: Handful): number {
  return handful.fate ? FATE_OFFSET * (kept(handful) ?? handful).count : 0;
}

function plain(count: number, faces: Faces, keep: Selection | null, spend: Spend): Distribution {
  if (!keep) return consecutive(count, sumChances(count, faces, spend));
  const isLowest = keep.which === "lowest";
  const chances = highestChances(
    count,
    isLowest ? upsideDown(faces) : faces,
    keep.count,
    spend,
  ).slice(keep.count);
  return consecutive(keep.count, isLowest ? chances.reverse() : chances);
}

/** The chances of 0, 1, 2 … explosions, up to where the rest is negligible. */
function explosionChances(count: number, faces: Faces): Float64Array {
  const top = topChance(faces);
  const chances: number[] = [];
  let logarithm = count * Math.log1p(-top);
  while (Math.exp(logarithm) > NEGLIGIBLE || chances.length <= (count * top) / (1 - top)) {
    chances.push(Math.exp(logarithm));
    logarithm += Math.log((top * (count + chances.length - 1)) / chances.length);
  }
  return Float64Array.from(chances);
}

function explodingHighest(count: number, faces: Faces, keep: number, spend: Spend): Distribution {
  const { sides } = faces;
  spend(keep * sides);
  const totals = new Float64Array(keep * sides + 1);
  explosionChances(count, faces).forEach((chance, explosions) => {
    if (explosions >= keep) return addAt(totals, keep * sides, chance);
    const rest = highestChances(count, belowTop(faces), keep - explosions, spend);
    rest.forEach((one, total) => addAt(totals, explosions * sides + total, one * chance));
  });
  return consecutive(keep, totals.slice(keep));
}

/** The dice that exploded are the first to be dropped. */
function explodingWithoutHighest(
  count: number,
  faces: Faces,
  drop: number,
  spend: Spend,
): Distribution {
  const lower = belowTop(faces);
  const all = plain(count, lower, null, spend);
  const after = (explosions: number): Distribution =>
    explosions >= drop
      ? shifted(all, (explosions - drop) * faces.sides)
      : plain(count, lower, { which: "lowest", count: count - drop + explosions }, spend);
  return mix(consecutive(0, explosionChances(count, faces)), after, spend);
}

function totals(handful: Handful, spend: Spend): Distribution {
  const { count, sides, explodes, keep, drop } = handful;
  const faces = facesOf(handful, spend);
  if (!explodes) return plain(count, faces, kept(handful), spend);
  if (keep?.which === "highest") return explodingHighest(count, faces, keep.count, spend);
  if (drop?.which === "highest") return explodingWithoutHighest(count, faces, drop.count, spend);
  const lower = plain(count, belowTop(faces), kept(handful), spend);
  if (keep) return lower;
  return combine("+", lower, consecutive(0, explosionChances(count, faces), sides), spend);
}

export function handfulDistribution(handful: Handful, spend: Spend): Distribution {
  const all = totals(handful, spend);
  if (handful.fate) return shifted(all, -fateOffset(handful));
  if (!handful.reroll) return all;
  // A total that rerolls rule out must not be divided by.
  const isPossible = (_: number, index: number): boolean => all.chances[index] !== 0;
  return { values: all.values.filter(isPossible), chances: all.chances.filter(isPossible) };
}

function plainMean(count: number, faces: Faces, keep: Selection | null, spend: Spend): number {
  if (!keep) return count * meanFace(faces);
  if (keep.which === "highest") return highestMean(count, faces, keep.count, spend);
  return keep.count * (faces.sides + 1) - highestMean(count, upsideDown(faces), keep.count, spend);
}

export function handfulMean(handful: Handful, spend: Spend): number {
  const { count, sides, explodes, keep, drop } = handful;
  if (explodes && (keep ?? drop)?.which === "highest") return meanOf(totals(handful, spend));
  const faces = facesOf(handful, spend);
  if (!explodes) return plainMean(count, faces, kept(handful), spend) - fateOffset(handful);
  const top = topChance(faces);
  const exploded = keep ? 0 : (sides * count * top) / (1 - top);
  return plainMean(count, belowTop(faces), kept(handful), spend) + exploded;
}

export function handfulRange(handful: Handful): { min: number; max: number } {
  const { sides, explodes, keep, reroll } = handful;
  const { count } = kept(handful) ?? handful;
  const top = explodes && keep?.which === "lowest" ? sides - 1 : sides;
  const { min, max } = survivors(top, reroll) ?? { min: 1, max: top };
  const offset = fateOffset(handful);
  return { min: count * min - offset, max: explodes && !keep ? Infinity : count * max - offset };
}
