import type { ReactNode, Ref } from "react";
import { createPortal } from "react-dom";
import { useSight } from "@/client/kit/map/sight";
import type { Handlers } from "@/client/kit/map/use-gestures";
import type { Point } from "@/rules/core/map/geometry";

export interface EditorProps {
  handle: Ref<Handlers>;
  sketch: SVGGElement | null;
}

/** The corners of the rectangle that has these two, and the first again. */
export function boxOf(from: Point, to: Point): Point[] {
  return [from, { x: to.x, y: from.y }, to, { x: from.x, y: to.y }, from];
}

interface SketchProps extends Pick<EditorProps, "sketch"> {
  points: readonly Point[];
  /** In pixels: a brush's width. Without it, a line with its corners marked. */
  brush?: number | undefined;
}

/** What is being drawn, on the map. */
export function Sketch({ sketch, points, brush }: SketchProps): ReactNode {
  const pixel = 1 / useSight().camera.zoom;
  if (!sketch || points.length === 0) return null;
  return createPortal(
    <g className="fill-amber-fill stroke-amber-fill" opacity={brush ? 0.4 : 1}>
      <polyline
        points={[...points.slice(0, 1), ...points].map(({ x, y }) => `${x},${y}`).join(" ")}
        fill="none"
        strokeWidth={(brush ?? 2.5) * pixel}
        strokeLinecap="round"
        strokeLinejoin="round"
      />
      {!brush &&
        points.map(({ x, y }, index) => (
          <circle key={index} cx={x} cy={y} r={4 * pixel} stroke="none" />
        ))}
    </g>,
    sketch,
  );
}
