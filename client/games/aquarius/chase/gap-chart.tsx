import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { ChaseView } from "@/rules/aquarius/vehicles/record";

const FEWEST_ROUNDS = 5;
const DASHES = [undefined, "5 3", "1 4", "8 3 1 3"];

/** The gap round by round: a line for each pursuer, under the red line of the escape. */
export function GapChart({ chase }: { chase: ChaseView }): ReactNode {
  const t = useTranslations("chase");
  const { pursuers, escapeAt } = chase;
  const rounds = Math.max(FEWEST_ROUNDS, ...pursuers.map(({ gaps }) => gaps.length - 1));
  const label = t("chartLabel", { gaps: pursuers.map(({ gaps }) => gaps.join(", ")).join("; ") });
  return (
    <svg
      role="img"
      aria-label={label}
      className="mx-1 my-1 block h-10 w-[calc(100%-0.5rem)] overflow-visible"
    >
      <line x2="100%" className="stroke-harm" strokeDasharray="2 4" />
      <line x2="100%" y1="100%" y2="100%" className="stroke-edge" />
      {pursuers.map(({ id, gaps, lost }, index) => {
        const points = gaps.map((gap, round) => ({
          x: `${(100 * round) / rounds}%`,
          y: `${100 - 100 * Math.min(1, gap / escapeAt)}%`,
        }));
        return (
          <g key={id} className={lost ? "fill-quiet stroke-quiet" : "fill-amber stroke-amber"}>
            {points.map((point, round) => {
              const from = points[round - 1] ?? point;
              return (
                <g key={round}>
                  <line
                    x1={from.x}
                    y1={from.y}
                    x2={point.x}
                    y2={point.y}
                    strokeWidth="2"
                    strokeLinecap="round"
                    strokeDasharray={DASHES[index % DASHES.length]}
                  />
                  <circle cx={point.x} cy={point.y} r={round === points.length - 1 ? 3 : 1.5} />
                </g>
              );
            })}
          </g>
        );
      })}
    </svg>
  );
}
