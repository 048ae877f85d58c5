import { beyond, type Point } from "../geometry";
import { legsOf } from "../walls/route";
import { cellOf, type Extent, PATCH, PATCHES_ACROSS, type Runs } from "./cells";

/** Cells of a map, by patch. */
export type Area = Map<number, Runs>;

function combined(a: Runs, b: Runs, keeps: (inA: boolean, inB: boolean) => boolean): Runs {
  const runs: number[] = [];
  let [i, j] = [0, 0];
  while (i < a.length || j < b.length) {
    const edge = Math.min(a[i] ?? Infinity, b[j] ?? Infinity);
    while (a[i] === edge) i++;
    while (b[j] === edge) j++;
    if (keeps(i % 2 === 1, j % 2 === 1) !== (runs.length % 2 === 1)) runs.push(edge);
  }
  return runs;
}

export function either(a: Runs, b: Runs): Runs {
  return combined(a, b, (inA, inB) => inA || inB);
}

export function common(a: Runs, b: Runs): Runs {
  return combined(a, b, (inA, inB) => inA && inB);
}

export function without(a: Runs, b: Runs): Runs {
  return combined(a, b, (inA, inB) => inA && !inB);
}

export function cellsOf(map: Extent): { columns: number; rows: number } {
  return { columns: Math.ceil(map.width / cellOf(map)), rows: Math.ceil(map.height / cellOf(map)) };
}

/** `spansIn` gives the runs of one row of the whole map. */
export function areaOfRows(map: Extent, spansIn: (row: number) => Runs): Area {
  const { columns, rows } = cellsOf(map);
  const area = new Map<number, number[]>();
  for (let row = 0; row < rows; row++) {
    const spans = spansIn(row);
    for (let index = 1; index < spans.length; index += 2) {
      const end = Math.min(columns, spans[index] ?? 0);
      for (let start = Math.max(0, spans[index - 1] ?? 0); start < end;) {
        const column = Math.floor(start / PATCH);
        const stop = Math.min(end, (column + 1) * PATCH);
        const patch = Math.floor(row / PATCH) * PATCHES_ACROSS + column;
        const shift = ((row % PATCH) - column) * PATCH;
        const runs = area.get(patch) ?? [];
        if (runs.at(-1) === start + shift) runs[runs.length - 1] = stop + shift;
        else runs.push(start + shift, stop + shift);
        area.set(patch, runs);
        start = stop;
      }
    }
  }
  return area;
}

export function wholeOf(map: Extent): Area {
  return areaOfRows(map, () => [0, Infinity]);
}

function spansBetween(crossings: number[] | undefined): Runs {
  const spans: number[] = [];
  crossings?.sort((a, b) => a - b);
  for (let index = 1; crossings && index < crossings.length; index += 2) {
    const [from, to] = [Math.ceil(crossings[index - 1] ?? 0), Math.floor(crossings[index] ?? 0)];
    if (from < to) spans.push(from, to);
  }
  return spans;
}

/** The cells that lie wholly within an outline, so that none reaches through a wall. */
export function areaWithin(map: Extent, outline: readonly Point[]): Area {
  const cell = cellOf(map);
  const { rows } = cellsOf(map);
  // An outline that runs along the map's edge takes the cells there too.
  const inCells = (value: number, side: number): number =>
    value / cell + (value >= side ? 1.5 : 0) - (value <= 0 ? 1.5 : 0);
  const corners = outline.map(({ x, y }) => ({
    x: inCells(x, map.width),
    y: inCells(y, map.height),
  }));
  const crossings: number[][] = Array.from({ length: rows + 1 }, () => []);
  for (const [a, b] of legsOf([...corners, ...corners.slice(0, 1)])) {
    const last = Math.min(rows, Math.ceil(Math.max(a.y, b.y)) - 1);
    for (let y = Math.max(0, Math.ceil(Math.min(a.y, b.y))); y <= last; y++) {
      crossings[y]?.push(a.x + ((y - a.y) * (b.x - a.x)) / (b.y - a.y));
    }
  }
  const lines = crossings.map(spansBetween);
  return areaOfRows(map, (row) => common(lines[row] ?? [], lines[row + 1] ?? []));
}

const HALF_TURN = [-90, -67.5, -45, -22.5, 0, 22.5, 45, 67.5, 90];

export function areaBrushed(map: Extent, points: readonly Point[], radius: number): Area {
  const area: Area = new Map();
  for (const [from, end] of legsOf([...points.slice(0, 1), ...points])) {
    // A dab has no direction of its own.
    const to = { x: end.x + 0.01, y: end.y };
    const outline = [
      ...HALF_TURN.map((degrees) => beyond(from, to, radius, degrees)),
      ...HALF_TURN.map((degrees) => beyond(to, from, radius, degrees)),
    ];
    for (const [patch, runs] of areaWithin(map, outline)) {
      area.set(patch, either(area.get(patch) ?? [], runs));
    }
  }
  return area;
}

/** Tells whether a point lies within an outline. */
export function enclosure(outline: readonly Point[]): (point: Point) => boolean {
  const top = outline.reduce((least, { y }) => Math.min(least, y), Infinity);
  const bottom = outline.reduce((most, { y }) => Math.max(most, y), -Infinity);
  return ({ x, y }) => {
    let inside = false;
    let a = outline.at(-1);
    for (const b of y < top || y > bottom ? [] : outline) {
      if (a && a.y > y !== b.y > y && x < a.x + ((y - a.y) * (b.x - a.x)) / (b.y - a.y))
        inside = !inside;
      a = b;
    }
    return inside;
  };
}
