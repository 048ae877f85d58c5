import type { ReactNode } from "react";
import type { Point } from "@/rules/core/map/geometry";
import { useSight } from "./sight";

export const INKS = { amber: "text-amber-fill", good: "text-good", harm: "text-harm" };
export type Ink = keyof typeof INKS;

/** Words that keep their size at any zoom, and read on any picture. */
export function Caption({ at, children }: { at: Point; children: string }): ReactNode {
  const { zoom } = useSight().camera;
  return (
    <text
      transform={`translate(${at.x} ${at.y}) scale(${1 / zoom})`}
      y={-6}
      textAnchor="middle"
      paintOrder="stroke"
      strokeWidth={4}
      strokeLinejoin="round"
      className="fill-text stroke-ground text-xs font-bold"
    >
      {children}
    </text>
  );
}
