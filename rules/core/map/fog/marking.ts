import type { Transaction } from "../../transaction";
import { common, either, without } from "./areas";
import type { Runs } from "./cells";
import { packed } from "./packing";
import { type Layers, layersOf, patches, patchId, strokes } from "./records";

export interface Marks {
  index: number;
  revealed?: Runs;
  explored?: Runs;
}

export function marksOf(layers: Layers): Marks {
  return { index: layers.index, ...layersOf(layers) };
}

export function packedMarks({ index, revealed = [], explored = [] }: Marks): Layers {
  return { index, revealed: packed(revealed), explored: packed(explored) };
}

/** Uncovers or covers cells of a patch, for the present scene. Returns those that it changed. */
export function mark(tx: Transaction, mapId: string, marks: Marks, uncover: boolean): Marks[] {
  const { index } = marks;
  const id = patchId(tx.sceneId, mapId, index);
  const was = tx.find(patches, id);
  const changed: Marks = { index };
  const now = { index, revealed: was?.revealed ?? "", explored: was?.explored ?? "" };
  for (const layer of ["revealed", "explored"] as const) {
    const given = marks[layer];
    if (!given) continue;
    const before = was ? layersOf(was)[layer] : [];
    const cells = uncover ? without(given, before) : common(given, before);
    if (cells.length === 0) continue;
    changed[layer] = cells;
    now[layer] = packed(uncover ? either(before, cells) : without(before, cells));
  }
  if (!changed.revealed && !changed.explored) return [];
  if (now.revealed || now.explored) tx.put(patches, { id, sceneId: tx.sceneId, mapId, ...now });
  else tx.remove(patches, id);
  return [changed];
}

/** Covers a map again in every scene, with no stroke left to take back. */
export function forgetFog(tx: Transaction, mapId: string): void {
  for (const kind of [patches, strokes]) {
    const all = tx.everywhere.all<{ id: string; mapId: string }>(kind);
    for (const record of all) if (record.mapId === mapId) tx.remove(kind, record.id);
  }
}
