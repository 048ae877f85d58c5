import { clsx } from "clsx";
import type { ReactNode } from "react";
import { useView } from "@/client/kit/hooks";
import { useWords } from "@/client/kit/words";
import { severityName } from "@/rules/zone/wounds/names";
import { SEVERITIES } from "@/rules/zone/characters/severity";
import type { FigureProps } from "../props";

/** Five growing circles, from a scratch to a mortal wound, each with the number of such wounds. */
export function WoundMarks({ character: { outward } }: FigureProps): ReactNode {
  const { t, localized } = useWords();
  const view = useView();
  const steps = SEVERITIES.map((severity) => ({
    name: localized(severityName(view, severity)),
    count: outward.wounds.filter((wound) => wound.severity === severity).length,
  }));
  const listed = steps
    .filter(({ count }) => count > 0)
    .map(({ name, count }) => `${name} × ${count}`)
    .join(", ");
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
        {steps.map(({ count }, index) => (
          <span
            key={index}
            style={{ width: 9 + index * 1.5, height: 9 + index * 1.5 }}
            className={clsx(
              "flex items-center justify-center rounded-full border text-[0.5625rem] leading-none font-bold text-ground",
              count > 0 ? "border-harm bg-harm" : "border-quiet/60",
            )}
          >
            {count > 1 && Math.min(count, 9)}
          </span>
        ))}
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
