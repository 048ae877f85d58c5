import { clsx } from "clsx";
import type { ReactNode } from "react";
import { useView } from "@/client/kit/hooks";
import { useWords } from "@/client/kit/words";
import type { FigureView } from "@/rules/zone/characters/sheet";
import { severityName } from "@/rules/zone/wounds/names";
import { SEVERITIES } from "@/rules/zone/characters/severity";
import type { FigureProps } from "../props";

/** The number of wounds of each severity, and the same in words. */
function useTally(wounds: FigureView["outward"]["wounds"]): { counts: number[]; listed: string } {
  const { localized } = useWords();
  const view = useView();
  const steps = SEVERITIES.map((severity) => ({
    name: localized(severityName(view, severity)),
    count: wounds.filter((wound) => wound.severity === severity).length,
  }));
  const listed = steps
    .filter(({ count }) => count > 0)
    .map(({ name, count }) => `${name} × ${count}`)
    .join(", ");
  return { counts: steps.map(({ count }) => count), listed };
}

/** Five growing circles, from a scratch to a mortal wound, each with the number of such wounds. */
function Circles({ counts }: { counts: number[] }): ReactNode {
  return counts.map((count, index) => (
    <span
      key={index}
      data-empty={count === 0 || undefined}
      style={{ width: 9 + index * 1.5, height: 9 + index * 1.5 }}
      className="flex items-center justify-center rounded-full border border-harm bg-harm text-[0.5625rem] leading-none font-bold text-ground data-empty:border-quiet/60 data-empty:bg-transparent"
    >
      {count > 1 && (count > 9 ? "+" : count)}
    </span>
  ));
}

/** For a fighter's row. A narrow one shows only the worst. */
export function RowWounds({ character: { outward } }: FigureProps): ReactNode {
  const { counts, listed } = useTally(outward.wounds);
  if (!listed || outward.condition === "dead") return null;
  return (
    <span
      role="img"
      aria-label={listed}
      className="flex shrink-0 items-center gap-0.5 @max-3xs:*:data-empty:hidden @max-[11rem]:[&>:has(~:not([data-empty]))]:hidden"
    >
      <Circles counts={counts} />
    </span>
  );
}

export function WoundMarks({ character: { outward } }: FigureProps): ReactNode {
  const { t } = useWords();
  const { counts, listed } = useTally(outward.wounds);
  const able = outward.condition === "able";
  const caption = able
    ? t("wounds.count", { count: outward.wounds.length })
    : t(`wounds.condition.${outward.condition}`);
  return (
    <div
      role="img"
      aria-label={[caption, listed].filter(Boolean).join(": ")}
      title={listed}
      className="flex flex-col items-center"
    >
      <div className="flex h-5 items-center gap-0.5">
        <Circles counts={counts} />
      </div>
      <span
        className={clsx(
          "text-xs whitespace-nowrap",
          listed || !able ? "text-harm" : "text-quiet",
          !able && "font-bold",
        )}
      >
        {caption}
      </span>
    </div>
  );
}
