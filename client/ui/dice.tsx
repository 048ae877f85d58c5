"use client";

import { clsx } from "clsx";
import { useTranslations } from "next-intl";
import { createContext, use, type ReactNode } from "react";

/** Whether the dice inside were rolled just now. The log turns it off for older entries. */
export const FreshDice = createContext(true);

/** The cells of a 3 × 3 grid that each face fills. */
const PIPS = [[4], [0, 8], [0, 4, 8], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

const FATE_MARKS = ["M10 20h20", "", "M10 20h20M20 10v20"];

const OUTLINES: Record<number, string> = {
  4: "20,2 39,36 1,36",
  8: "20,1 39,20 20,39 1,20",
  10: "20,1 39,17 36,28 20,39 4,28 1,17",
  12: "20,1 39,15 32,38 8,38 1,15",
  20: "20,1 37,10.5 37,29.5 20,39 3,29.5 3,10.5",
};
const OTHER_OUTLINE = "12,1 28,1 39,12 39,28 28,39 12,39 1,28 1,12";

const SIZES = { small: "size-7", medium: "size-9", large: "size-12" };
const FILLS = {
  plain: "fill-die",
  amber: "fill-amber-fill",
  good: "fill-[#6fd0a8]",
  harm: "fill-[#f47c6c]",
};
const STAGGER_MS = 45;
const MOST_STAGGERED = 10;
const MOST_DRAWN = 60;

interface DieFace {
  face: number;
  sides?: number;
  /** Amber marks a bought die; good and harm mark criticals. */
  tone?: keyof typeof FILLS;
  /** Rolled but not counted. */
  dropped?: boolean;
  /** Its face is −1, 0 or 1. */
  fate?: boolean;
}

interface DieProps extends DieFace {
  size?: keyof typeof SIZES;
  /** Its place in a row, which staggers the tumble. */
  index?: number;
}

function Pips({ face }: { face: number }): ReactNode {
  return PIPS[face - 1]?.map((cell) => (
    <circle
      key={cell}
      cx={10 + (cell % 3) * 10}
      cy={10 + Math.floor(cell / 3) * 10}
      r={3.7}
      className="fill-ink"
    />
  ));
}

export function Die({
  face,
  sides = 6,
  tone = "plain",
  dropped,
  fate,
  size = "small",
  index = 0,
}: DieProps): ReactNode {
  const t = useTranslations("ui");
  const fresh = use(FreshDice);
  const body = clsx(FILLS[tone], "stroke-edge");
  return (
    <svg
      role="img"
      aria-label={t(dropped ? "droppedDie" : "die", { face, sides: fate ? "F" : sides })}
      viewBox="0 0 40 40"
      className={clsx("shrink-0", SIZES[size], fresh && "animate-tumble", dropped && "opacity-45")}
      style={
        fresh ? { animationDelay: `${Math.min(index, MOST_STAGGERED) * STAGGER_MS}ms` } : undefined
      }
    >
      {sides === 6 || fate ? (
        <>
          <rect x={0.5} y={0.5} width={39} height={39} rx={8} className={body} />
          {fate ? (
            <path d={FATE_MARKS[face + 1]} strokeWidth={4} className="stroke-ink" />
          ) : (
            <Pips face={face} />
          )}
        </>
      ) : (
        <>
          <polygon
            points={OUTLINES[sides] ?? OTHER_OUTLINE}
            strokeLinejoin="round"
            className={body}
          />
          <text
            x={20}
            y={sides === 4 ? 25 : 20.5}
            textAnchor="middle"
            dominantBaseline="central"
            fontSize={Math.min(19, 50 / String(face).length)}
            className="fill-ink font-bold"
          >
            {face}
          </text>
        </>
      )}
      {dropped && <path d="M3 37 37 3" strokeWidth={3} className="stroke-harm" />}
    </svg>
  );
}

interface DiceRowProps {
  faces: readonly (number | DieFace)[];
  sides?: number;
  size?: keyof typeof SIZES;
  className?: string;
  children?: ReactNode;
}

export function DiceRow({ faces, sides, size, className, children }: DiceRowProps): ReactNode {
  const t = useTranslations("ui");
  const dice = faces.map((die) => (typeof die === "number" ? { face: die } : die));
  const undrawn = dice.slice(MOST_DRAWN);
  return (
    <div
      className={clsx(
        "flex min-w-0 flex-wrap items-center",
        size === "large" ? "gap-2" : "gap-1",
        className,
      )}
    >
      {dice.slice(0, MOST_DRAWN).map((die, index) => (
        <Die key={index} sides={sides} size={size} index={index} {...die} />
      ))}
      {undrawn.length > 0 && (
        <details className="text-xs text-quiet">
          <summary className="py-1">{t("moreDice", { count: undrawn.length })}</summary>
          {undrawn.map(({ face, dropped }) => (dropped ? `(${face})` : face)).join(" ")}
        </details>
      )}
      {children}
    </div>
  );
}

/** The big figure of a roll, with a quiet remark such as "vs 10". */
export function Total({
  value,
  large,
  children,
}: {
  value: ReactNode;
  large?: boolean;
  children?: ReactNode;
}): ReactNode {
  return (
    <p className="shrink-0 text-sm whitespace-nowrap text-quiet">
      <strong className={clsx("font-extrabold text-text", large ? "text-5xl" : "text-[1.375rem]")}>
        {value}
      </strong>{" "}
      {children}
    </p>
  );
}
