import type { Point } from "../geometry";
import type { Barrier, Line } from "../walls/barrier";

// Every move under fog sends some thousands of numbers to each seat. As JSON they would weigh
// several times as much, and reading them would be most of the move's time.

export const PACKED = /^[-0-9a-zA-Z]*$/;
const [MINUS, ZERO, UPPER, LOWER] = [45, 48, 65, 97];

/** The last digit is of base 36, and those before it are capitals, of base 26. So none needs a comma. */
function written(step: number): string {
  if (step < 0) return `-${written(-step)}`;
  let text = (step % 36).toString(36);
  for (let rest = Math.floor(step / 36); rest > 0; rest = Math.floor(rest / 26)) {
    text = String.fromCharCode(UPPER + (rest % 26)) + text;
  }
  return text;
}

/** Most steps are shorter than a patch is wide. */
const SHORT = Array.from({ length: 256 }, (_, step) => written(step));

/** Whole numbers, each written less the one `stride` before it. */
export function packed(numbers: readonly number[], stride = 1): string {
  let text = "";
  for (let at = 0; at < numbers.length; at++) {
    const step = (numbers[at] ?? 0) - (at < stride ? 0 : (numbers[at - stride] ?? 0));
    text += (step >= 0 && step < SHORT.length && SHORT[step]) || written(step);
  }
  return text;
}

export function unpacked(text = "", stride = 1): number[] {
  const numbers: number[] = [];
  for (let at = 0, rest = 0, sign = 1; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === MINUS) sign = -1;
    else if (code >= UPPER && code < LOWER) rest = rest * 26 + code - UPPER;
    else {
      const step = rest * 36 + (code < UPPER ? code - ZERO : code - LOWER + 10);
      const earlier = numbers.length < stride ? 0 : (numbers[numbers.length - stride] ?? 0);
      numbers.push(earlier + sign * step);
      rest = 0;
      sign = 1;
    }
  }
  return numbers;
}

/** In tenths of the map's unit. */
export function packedPoints(points: readonly Point[]): string {
  const tenths: number[] = [];
  for (const { x, y } of points) tenths.push(Math.round(x * 10), Math.round(y * 10));
  return packed(tenths, 2);
}

export function unpackedPoints(text: string): Point[] {
  const tenths = unpacked(text, 2);
  const points: Point[] = [];
  for (let at = 1; at < tenths.length; at += 2) {
    points.push({ x: (tenths[at - 1] ?? 0) / 10, y: (tenths[at] ?? 0) / 10 });
  }
  return points;
}

/** Barriers of one kind and make, with both ends of each. */
export interface PackedWalls extends Omit<Barrier, "line"> {
  ends: string;
}

export function packedWalls(walls: readonly Barrier[]): PackedWalls[] {
  const groups: (Omit<Barrier, "line"> & { ends: Point[] })[] = [];
  for (const { kind, cover, line } of walls) {
    const group = groups.find((each) => each.kind === kind && each.cover === cover);
    const ends = [
      { x: line[0], y: line[1] },
      { x: line[2], y: line[3] },
    ];
    if (group) group.ends.push(...ends);
    else groups.push({ kind, ...(cover !== undefined && { cover }), ends });
  }
  return groups.map((group) => ({ ...group, ends: packedPoints(group.ends) }));
}

export function unpackedWalls({ ends, ...make }: PackedWalls): Barrier[] {
  const tenths = unpacked(ends, 2);
  const at = (index: number): number => (tenths[index] ?? 0) / 10;
  return Array.from({ length: tenths.length / 4 }, (_, wall) => {
    const line: Line = [at(wall * 4), at(wall * 4 + 1), at(wall * 4 + 2), at(wall * 4 + 3)];
    return { ...make, line };
  });
}
