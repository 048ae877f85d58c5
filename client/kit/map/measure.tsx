import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { apart, type Point, rounded } from "@/rules/core/map/geometry";
import { Caption, type Ink, INKS } from "./caption";
import { useSight } from "./sight";

/** Words that keep their size at any zoom, and read on any picture. */
function Note({ at, children }: { at: Point; children: string }): ReactNode {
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

export interface Segment {
  from: Point;
  to: Point;
}

/** A line with its length, if the map has a scale. */
export function Measure({ from, to, ink = "amber" }: Segment & { ink?: Ink }): ReactNode {
  const t = useTranslations("map");
  const { map, camera } = useSight();
  const pixel = 1 / camera.zoom;
  const length = apart(from, to);
  // A line that is being drawn is over everything. One that stays takes its turn with the names.
  const Words = ink === "amber" ? Note : Caption;
  const path = `M${from.x} ${from.y}L${to.x} ${to.y}`;
  return (
    <g className={INKS[ink]} strokeLinecap="round">
      <path d={path} strokeWidth={5 * pixel} className="stroke-ink/60" />
      <path d={path} strokeWidth={2.5 * pixel} className="stroke-current" />
      {[from, to].map(({ x, y }, end) => (
        <circle key={end} cx={x} cy={y} r={4 * pixel} className="fill-current" />
      ))}
      {map.scale !== null && length > 0 && (
        <Words at={{ x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 }}>
          {t("metres", { metres: rounded(length * map.scale) })}
        </Words>
      )}
    </g>
  );
}
