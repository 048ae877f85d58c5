import type { ReactNode } from "react";
import type { EntryProps } from "@/client/kit/slots/slots";
import { useWords } from "@/client/kit/words";
import { Die } from "@/client/ui/dice";
import { landingPoint, type Scatter } from "@/rules/aquarius/grenades/blast-geometry";
import type { Scatters } from "@/rules/aquarius/grenades/grenade";
import { DIRECTIONS, scatterText } from "@/rules/aquarius/grenades/scatter-text";

/** The place aimed at is the centre, and the thrower stands below. */
export function ScatterDiagram({ scatter }: { scatter: Scatter }): ReactNode {
  const words = useWords();
  const along = (direction: number, off: number): { x: number; y: number } => {
    const { x, y } = landingPoint({ direction, off });
    return { x: Math.round(x), y: -Math.round(y) };
  };
  const landing = along(scatter.direction, 27);
  return (
    <svg
      role="img"
      aria-label={scatterText(scatter, words)}
      viewBox="-50 -52 100 122"
      className="w-24 shrink-0"
    >
      {DIRECTIONS.map((direction) => {
        const [end, label] = [along(direction, 34), along(direction, 44)];
        const taken = direction === scatter.direction;
        return (
          <g key={direction}>
            <line x2={end.x} y2={end.y} className="stroke-edge" />
            <text
              {...label}
              textAnchor="middle"
              dominantBaseline="central"
              fontSize={12}
              className={taken ? "fill-harm font-bold" : "fill-quiet"}
            >
              {direction}
            </text>
          </g>
        );
      })}
      <circle r={5} className="fill-card stroke-text" />
      <line x2={landing.x} y2={landing.y} strokeWidth={2} className="stroke-harm" />
      <circle cx={landing.x} cy={landing.y} r={10} className="fill-harm/25" />
      <circle cx={landing.x} cy={landing.y} r={4} className="fill-harm" />
      <path d="M0 56l7 12H-7z" className="fill-amber-fill" />
    </svg>
  );
}

export function ScatterCard({ entry: { view: scatter } }: EntryProps<Scatters>): ReactNode {
  const words = useWords();
  const { metres, radius, direction } = scatter;
  return (
    <div className="flex items-center gap-3">
      <ScatterDiagram scatter={scatter} />
      <div className="flex min-w-0 flex-col items-start gap-1.5">
        <strong>{scatterText(scatter, words)}</strong>
        <Die face={direction} />
        <p className="text-xs text-quiet">{words.t("grenades.scatterKey", { metres, radius })}</p>
      </div>
    </div>
  );
}
