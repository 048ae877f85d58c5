import { clsx } from "clsx";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { disharmonyOf, isSpoilt } from "@/rules/aquarius/supernatural/disharmony";
import type { Rite } from "@/rules/aquarius/supernatural/rite";

const RING = 44;
const GAP = 0.2;

function pointAt(angle: number, radius: number): [number, number] {
  const round = (value: number): number => Math.round(value * 100) / 100;
  return [round(radius * Math.sin(angle)), round(-radius * Math.cos(angle))];
}

function toneOf(step: Rite["steps"][number] | undefined): string {
  if (step === undefined) return "text-edge";
  return step === "done" ? "text-amber" : "text-harm";
}

/** A circle that closes as the elements are done, and stays broken where one was missed. */
export function Sigil({ rite }: { rite: Rite }): ReactNode {
  const t = useTranslations("rituals");
  const { ritual, steps } = rite;
  const slice = (2 * Math.PI) / ritual.elements.length;
  const gap = Math.min(GAP, slice / 3);
  const level = isSpoilt(rite) ? "∞" : String(disharmonyOf(rite));
  const raised = level !== String(ritual.disharmony);
  return (
    <svg
      role="img"
      aria-label={isSpoilt(rite) ? t("certain") : t("level", { level })}
      viewBox="-52 -52 104 104"
      className="size-28 shrink-0"
    >
      <circle r={RING - 8} className="fill-sunken stroke-line" />
      {ritual.elements.map((_, index) => {
        const step = steps[index];
        const [x, y] = pointAt(index * slice, RING);
        const from = pointAt(index * slice + gap, RING).join(" ");
        const to = pointAt((index + 1) * slice - gap, RING).join(" ");
        const large = slice - 2 * gap > Math.PI ? 1 : 0;
        return (
          <g key={index} className={clsx("transition-colors duration-700", toneOf(step))}>
            <path
              d={`M${from}A${RING} ${RING} 0 ${large} 1 ${to}`}
              strokeWidth={3}
              strokeLinecap="round"
              strokeDasharray={step && step !== "done" ? "1 7" : undefined}
              className="fill-none stroke-current"
            />
            <circle
              cx={x}
              cy={y}
              r={4}
              strokeWidth={1.5}
              className={clsx(
                step === "done" ? "fill-current" : "fill-none",
                index === steps.length
                  ? "stroke-amber motion-safe:animate-pulse"
                  : "stroke-current",
              )}
            />
          </g>
        );
      })}
      <text
        y={5}
        textAnchor="middle"
        fontSize={28}
        className={clsx("font-extrabold", raised ? "fill-harm" : "fill-text")}
      >
        {level}
      </text>
      <text y={17} textAnchor="middle" fontSize={8} className="fill-quiet">
        {t("disharmonyShort")}
      </text>
    </svg>
  );
}
