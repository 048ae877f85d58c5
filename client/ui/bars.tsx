import { clsx } from "clsx";
import type { ReactNode } from "react";
import { percent } from "./figures";

const FILLS = { good: "bg-good", amber: "bg-amber-fill", harm: "bg-harm", secret: "bg-secret" };
type Fill = keyof typeof FILLS;

function Track({ share, tone }: { share: number; tone: Fill }): ReactNode {
  return (
    <div className="h-2 overflow-hidden rounded-full bg-line">
      <div
        className={clsx("h-full rounded-full transition-[width] duration-300", FILLS[tone])}
        style={{ width: `${Math.min(1, Math.max(0, share)) * 100}%` }}
      />
    </div>
  );
}

function oddsTone(chance: number): Fill {
  if (chance >= 0.5) return "good";
  return chance >= 0.25 ? "amber" : "harm";
}

/** `chance` runs from 0 to 1. */
export function OddsBar({ label, chance }: { label: ReactNode; chance: number }): ReactNode {
  return (
    <div>
      <p className="flex items-baseline justify-between gap-3">
        <span className="min-w-0 text-quiet">{label}</span>{" "}
        <strong className="text-2xl font-extrabold">{percent(chance)}</strong>
      </p>
      <Track share={chance} tone={oddsTone(chance)} />
    </div>
  );
}

interface ProgressBarProps {
  label: string;
  value: number;
  max: number;
  /** Replaces "3 / 10". */
  text?: string;
  tone?: Fill;
}

export function ProgressBar({
  label,
  value,
  max,
  text = `${value} / ${max}`,
  tone = "amber",
}: ProgressBarProps): ReactNode {
  return (
    <div
      role="progressbar"
      aria-label={label}
      aria-valuenow={value}
      aria-valuemax={max}
      aria-valuetext={text}
    >
      <p className="mb-1 flex flex-wrap justify-between gap-x-3 text-xs">
        <span className="min-w-0 text-quiet">{label}</span>
        <span className="shrink-0 font-bold">{text}</span>
      </p>
      <Track share={max > 0 ? value / max : 0} tone={tone} />
    </div>
  );
}
