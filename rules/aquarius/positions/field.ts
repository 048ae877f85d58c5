import { canSee, characters } from "@/rules/core/characters/character";
import { facesParty } from "@/rules/core/characters/stance";
import { outOfSight, sightChanged } from "@/rules/core/map/records";
import { defineSingleton, type ViewContext } from "@/rules/core/records/kind";
import { controls } from "@/rules/core/viewer";
import { type Layout, layoutSchema, type Line, ontoPlane } from "./layout";
import { metresOnPlane, type Plane } from "./plane";
import { lineKey, OPEN } from "./spot";

export interface FieldView extends Layout {
  /** Those whom the viewer knows of, but cannot see on the table's map. */
  outOfSight: string[];
  /** For programs written before the plane. No rule reads it. */
  lines: Record<string, Line>;
}

/** The distance, both ways, of each pair that a move or a correction has named. */
function linesOf(plane: Plane): FieldView["lines"] {
  const moved = Object.entries(plane.stands).flatMap(([from, { otherId }]) =>
    otherId === null ? [] : { from, to: otherId },
  );
  const corrected = Object.values(plane.corrections);
  const measured = corrected.filter(({ metres, mapId }) => metres !== null && mapId === null);
  const lines: FieldView["lines"] = {};
  const between = (from: string, to: string): Line =>
    (lines[lineKey(from, to)] ??= { from, to, metres: null, cover: null });
  for (const { from, to } of [...moved, ...measured]) {
    between(from, to).metres = between(to, from).metres = metresOnPlane(plane, from, to);
  }
  for (const { from, to, cover } of corrected) between(from, to).cover = cover;
  return lines;
}

function fieldView(layout: Layout, context: ViewContext): FieldView {
  const { viewer, reader } = context;
  const unseen = outOfSight(context);
  const known = (id: string): boolean => {
    const character = reader.find(characters, id);
    return character !== undefined && canSee(viewer, character);
  };
  const inSight = (id: string): boolean => known(id) && !unseen.includes(id);
  const seen: Layout = {
    metres: layout.metres,
    cover: layout.cover,
    spots: {},
    stands: {},
    corrections: {},
  };
  for (const [id, spot] of Object.entries(layout.spots).filter(([each]) => known(each))) {
    const own = controls(viewer, reader.get(characters, id));
    const metres = inSight(id) ? spot.metres : null;
    seen.spots[id] = own ? spot : { ...spot, metres, unseen: false, modifier: 0 };
  }
  for (const [id, { x, y, otherId }] of Object.entries(layout.stands)) {
    if (inSight(id))
      seen.stands[id] = { x, y, otherId: otherId && inSight(otherId) ? otherId : null };
  }
  for (const [key, correction] of Object.entries(layout.corrections)) {
    if (inSight(correction.from) && inSight(correction.to)) seen.corrections[key] = correction;
  }
  const startsAcross = (id: string): boolean => facesParty(reader.find(characters, id));
  return { ...seen, outOfSight: unseen, lines: linesOf({ ...seen, startsAcross }) };
}

/** The plane, everyone's cover, and what attackers have corrected. */
export const field = defineSingleton({
  kind: "field",
  perScene: true,
  schema: layoutSchema,
  upgrades: [ontoPlane],
  initial: { metres: 10, cover: OPEN, spots: {}, stands: {}, corrections: {} },
  view: fieldView,
  watches: sightChanged,
});
export type FieldRecord = typeof field;
