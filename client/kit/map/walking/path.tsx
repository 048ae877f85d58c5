import { clsx } from "clsx";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { rounded } from "@/rules/core/map/geometry";
import { lengthAlong } from "@/rules/core/map/walls/route";
import { Drawing } from "../drawing";
import type { Held } from "../piece";
import { useSight } from "../sight";

const MARGIN_PX = 6;

/** A held piece's way. Its words are at the top of the window, where no finger hides them. */
export function Path({ points, cost, metres: counted, refusal }: Held): ReactNode {
  const t = useTranslations("map");
  const { map, camera, size } = useSight();
  const pixel = 1 / camera.zoom;
  const corners = points.map(({ x, y }) => `${x},${y}`).join(" ");
  const metres =
    map.scale !== null &&
    t("metres", { metres: counted ?? rounded(lengthAlong(points) * map.scale) });
  return (
    <>
      <Drawing>
        <g fill="none" strokeLinecap="round" strokeLinejoin="round">
          <polyline points={corners} strokeWidth={5 * pixel} className="stroke-ink/60" />
          <polyline
            points={corners}
            strokeWidth={2.5 * pixel}
            strokeDasharray={refusal && 6 * pixel}
            className={refusal ? "stroke-harm" : "stroke-amber-fill"}
          />
        </g>
      </Drawing>
      <p
        role="status"
        className={clsx(
          "pointer-events-none absolute z-30 w-max origin-top rounded-lg border bg-card px-2 py-1 text-center text-sm font-bold empty:hidden",
          refusal && "text-harm",
        )}
        style={{
          left: camera.x,
          top: camera.y - (size.height / 2 - MARGIN_PX) * pixel,
          maxWidth: size.width - 2 * MARGIN_PX,
          transform: `translateX(-50%) scale(${pixel})`,
        }}
      >
        {[metres, refusal ?? cost].filter(Boolean).join(" · ") || null}
      </p>
    </>
  );
}
