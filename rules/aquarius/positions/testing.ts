import { mapOnTable } from "@/rules/core/map/distance";
import type { Maps } from "@/rules/core/map/records";
import type { Sitter } from "@/rules/testing/sitter";

/** A grid of 1 m squares, with everyone so many metres along one row. Returns its id. */
export function onMap(gm: Sitter, ...places: [{ id: string }, number][]): string | undefined {
  gm.send({ type: "map.add", name: "Yard", ground: { columns: 40, rows: 40, metres: 1 } });
  gm.send({ type: "map.show", mapId: gm.view.all<Maps>("map")[0]?.id });
  const mapId = mapOnTable(gm.view)?.id;
  gm.send({
    type: "token.place",
    mapId,
    places: places.map(([{ id }, x]) => ({ characterId: id, x: x * 50, y: 500 })),
  });
  return mapId;
}
