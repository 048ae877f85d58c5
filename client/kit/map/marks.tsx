import { clsx } from "clsx";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { apart, type Point, rounded } from "@/rules/core/map/geometry";
import { useSight } from "./sight";

const INKS = { amber: "text-amber-fill", good: "text-good", harm: "text-harm" };
type Ink = keyof typeof INKS;
/** A smaller ring has no room for its words. */
const LABELLED_RING_PX = 24;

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
        <Caption at={{ x: centre.x, y: centre.y - radius }}>{label}</Caption>
      )}
    </g>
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
  const path = `M${from.x} ${from.y}L${to.x} ${to.y}`;
  return (
    <g className={INKS[ink]} strokeLinecap="round">
      <path d={path} strokeWidth={5 * pixel} className="stroke-ink/60" />
      <path d={path} strokeWidth={2.5 * pixel} className="stroke-current" />
      {[from, to].map(({ x, y }, end) => (
        <circle key={end} cx={x} cy={y} r={4 * pixel} className="fill-current" />
      ))}
      {map.scale !== null && length > 0 && (
        <Caption at={{ x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 }}>
          {t("metres", { metres: rounded(length * map.scale) })}
        </Caption>
      )}
    </g>
  );
}
