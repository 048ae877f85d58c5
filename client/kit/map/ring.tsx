import { clsx } from "clsx";
import type { ReactNode } from "react";
import type { Point } from "@/rules/core/map/geometry";
import { Caption, type Ink, INKS } from "./caption";
import { useSight } from "./sight";

/** A smaller ring has no room for its words. */
const LABELLED_RING_PX = 24;

interface RingProps {
  centre: Point;
  metres: number;
  ink: Ink;
  label?: string;
  /** A dashed outline, where the default is a washed disc. */
  faint?: boolean;
}

export function Ring({ centre, metres, ink, label, faint }: RingProps): ReactNode {
  const { map, camera } = useSight();
  if (map.scale === null || metres <= 0) return null;
  const radius = metres / map.scale;
  const pixel = 1 / camera.zoom;
  return (
    <g className={INKS[ink]}>
      <circle
        cx={centre.x}
        cy={centre.y}
        r={radius}
        strokeWidth={1.5 * pixel}
        strokeDasharray={faint ? `${6 * pixel} ${5 * pixel}` : undefined}
        className={clsx("stroke-current", faint ? "fill-none" : "fill-current/15")}
      />
      {label && radius > LABELLED_RING_PX * pixel && (
        <Caption at={centre} radius={radius}>
          {label}
        </Caption>
      )}
    </g>
  );
}
