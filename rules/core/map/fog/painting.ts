import { z } from "zod";
import { defineCommand } from "../../command";
import { refuse } from "../../refusal";
import { idSchema } from "../../schemas";
import type { Transaction } from "../../transaction";
import { WIDEST_MAP } from "../geometry";
import { type GameMap, mapShelf, pointSchema, storedWalls } from "../shelves";
import { MOST_POINTS, stopsFeet } from "../walls/barrier";
import { type Area, areaBrushed, areaWithin, wholeOf } from "./areas";
import { mark, marksOf, packedMarks } from "./marking";
import { strokes, strokesId, STROKES_KEPT } from "./records";
import { roomAt } from "./room";
import { withdrawSightings } from "./sighting";

const pointsSchema = z.array(pointSchema).max(MOST_POINTS);
const shapeSchema = z.union([
  z.literal("all"),
  z.strictObject({ outline: pointsSchema.min(3) }),
  z.strictObject({ brush: pointsSchema.min(1), radius: z.number().positive().max(WIDEST_MAP) }),
  /** What walls, doors and windows enclose round this point. */
  z.strictObject({ room: pointSchema }),
]);
export type FogShape = z.infer<typeof shapeSchema>;

function areaOf(tx: Transaction, map: GameMap, shape: FogShape, reveal: boolean): Area {
  if (shape === "all") return wholeOf(map);
  if ("outline" in shape) return areaWithin(map, shape.outline);
  if ("brush" in shape) return areaBrushed(map, shape.brush, shape.radius);
  const lines = [...storedWalls(tx, map.id).filter(stopsFeet), ...map.doors].map(
    ({ line }) => line,
  );
  return roomAt(map, lines, shape.room, { withWalls: !reveal }) ?? refuse("no-room-there");
}

/** Hiding also takes away what the party had explored there. */
const paint = defineCommand({
  type: "fog.paint",
  who: "gm",
  input: { mapId: idSchema, reveal: z.boolean(), shape: shapeSchema },
  run(tx, { mapId, reveal, shape }) {
    const changed = [...areaOf(tx, tx.get(mapShelf, mapId), shape, reveal)].flatMap(
      ([index, runs]) =>
        mark(tx, mapId, { index, revealed: runs, ...(!reveal && { explored: runs }) }, reveal).map(
          packedMarks,
        ),
    );
    if (changed.length === 0) return;
    const id = strokesId(tx.sceneId, mapId);
    const made = [...(tx.find(strokes, id)?.made ?? []), { reveal, changed }].slice(-STROKES_KEPT);
    tx.put(strokes, { id, sceneId: tx.sceneId, mapId, made });
  },
});

const takeBack = defineCommand({
  type: "fog.undo",
  who: "gm",
  input: { mapId: idSchema },
  run(tx, { mapId }) {
    const kept = tx.find(strokes, strokesId(tx.sceneId, tx.get(mapShelf, mapId).id));
    const last = kept?.made.at(-1);
    if (!kept || !last) refuse("no-stroke", {}, "conflict");
    for (const layers of last.changed) mark(tx, mapId, marksOf(layers), !last.reveal);
    tx.put(strokes, { ...kept, made: kept.made.slice(0, -1) });
    withdrawSightings(tx, mapId, last);
  },
});

export const FOG_COMMANDS = [paint, takeBack] as const;
