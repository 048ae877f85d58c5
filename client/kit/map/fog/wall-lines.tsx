import { type ReactNode, useMemo } from "react";
import { beyond } from "@/rules/core/map/geometry";
import type { Door } from "@/rules/core/map/shelves";
import {
  type Barrier,
  lengthOf,
  type Line,
  lineBetween,
  pointAlong,
} from "@/rules/core/map/walls/barrier";
import { wallsOf } from "@/rules/core/map/walls/lookup";
import { useFromView, useViewer } from "../../hooks";
import { Drawing } from "../drawing";
import { useSight } from "../sight";

/** They lie on a picture or on fog, so they keep their colours in both themes. Sizes are in pixels. */
const PENS = {
  cover: { colour: "#b08a52", width: 6, dash: 0 },
  window: { colour: "#8fd3f5", width: 2.5, dash: 4 },
  wall: { colour: "#e0d8c0", width: 3.5, dash: 0 },
  door: { colour: "#f2b552", width: 5, dash: 0 },
  secret: { colour: "#b9a2f5", width: 5, dash: 5 },
  bolt: { colour: "#f47c6c", width: 11, dash: 0 },
};
type Pen = keyof typeof PENS;
const SWING_DEGREES = 115;

/** An open door is swung on its hinge, and a locked one has a bolt across its middle. */
function strokesOf({ line, open, locked, secret }: Door, asPlayer: boolean): [Pen, Line][] {
  const [hinge, edge] = [pointAlong(line, 0), pointAlong(line, 1)];
  const leaf = open ? lineBetween(hinge, beyond(edge, hinge, lengthOf(line), SWING_DEGREES)) : line;
  if (asPlayer) return [[secret && !open ? "wall" : "door", leaf]];
  const bolt: [Pen, Line] = ["bolt", lineBetween(pointAlong(leaf, 0.42), pointAlong(leaf, 0.58))];
  return [[secret ? "secret" : "door", leaf], ...(locked ? [bolt] : [])];
}

function pathsOf(walls: Barrier[], doors: Door[], asPlayer: boolean): [Pen, string][] {
  const paths = new Map<Pen, string>();
  const strokes = walls.map(({ kind, line }): [Pen, Line] => [kind, line]);
  for (const [pen, [x1, y1, x2, y2]] of [
    ...strokes,
    ...doors.flatMap((door) => strokesOf(door, asPlayer)),
  ]) {
    paths.set(pen, `${paths.get(pen) ?? ""}M${x1} ${y1}L${x2} ${y2}`);
  }
  return [...paths];
}

export function WallLines(): ReactNode {
  const { map, camera, asPlayer } = useSight();
  // A picture that a player sees whole has its walls drawn already.
  const drawn = (useViewer().role === "gm" && !asPlayer) || map.fog || map.imageId === null;
  const walls = useFromView((view) => (drawn ? wallsOf(view, map) : []));
  const paths = useMemo(() => pathsOf(walls, map.doors, asPlayer), [walls, map.doors, asPlayer]);
  return (
    <Drawing>
      {paths.map(([pen, path]) => (
        <path
          key={pen}
          data-pen={pen}
          d={path}
          stroke={PENS[pen].colour}
          strokeWidth={PENS[pen].width / camera.zoom}
          strokeDasharray={PENS[pen].dash / camera.zoom}
          strokeLinecap={pen === "wall" ? "square" : "butt"}
        />
      ))}
    </Drawing>
  );
}
