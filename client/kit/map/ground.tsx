import { useTranslations } from "next-intl";
import { memo, type ReactNode, Suspense } from "react";
import { useImageUrl } from "../characters/character-avatar";
import type { Walls } from "@/rules/core/map/walls/records";
import { useFromView } from "../hooks";
import { lazily } from "../slots/slots";
import { Drawing } from "./drawing";
import { useSight } from "./sight";

const Tiles = lazily(async () => (await import("./fog/tiles")).Tiles);
const Surroundings = lazily(async () => (await import("./fog/surroundings")).Surroundings);

const FINEST_GRID_PX = 8;
const MOST_GRID_LINES = 1000;
const LONGEST_BAR_PX = 110;

/** The greatest of 1, 2 or 5 times a power of ten that is no more than `most`. */
function roundFigure(most: number): number {
  const power = 10 ** Math.floor(Math.log10(most));
  return ([5, 2].find((each) => each * power <= most) ?? 1) * power;
}

/** Seen from afar, only every fifth line is drawn. */
function gridPath(width: number, height: number, square: number, zoom: number): string {
  let step = square;
  while (step * zoom < FINEST_GRID_PX || (width + height) / step > MOST_GRID_LINES) step *= 5;
  const lines = (length: number): number[] =>
    Array.from({ length: Math.floor(length / step) + 1 }, (_, index) => index * step);
  return [
    ...lines(width).map((x) => `M${x} 0V${height}`),
    ...lines(height).map((y) => `M0 ${y}H${width}`),
  ].join("");
}

export const Ground = memo(function Ground(): ReactNode {
  const imageUrl = useImageUrl();
  const { map, camera } = useSight();
  const { imageId, tiled, width, height, grid } = map;
  const walled = useFromView((view) => view.find<Walls>("walls", map.id) !== undefined);
  return (
    <>
      <Drawing>
        <rect width={width} height={height} className={map.fog ? "fill-edge" : "fill-raised"} />
        {imageId !== null && (
          <image
            href={imageUrl(imageId)}
            width={width}
            height={height}
            preserveAspectRatio="none"
          />
        )}
      </Drawing>
      <Suspense>{tiled && <Tiles />}</Suspense>
      <Drawing>
        {grid !== null && (
          <path
            d={gridPath(width, height, grid, camera.zoom)}
            strokeWidth={1 / camera.zoom}
            className={imageId === null && !map.fog ? "stroke-edge/70" : "stroke-ink/40"}
          />
        )}
      </Drawing>
      <Suspense fallback={map.fog && <div className="absolute inset-0 bg-ink" />}>
        {(map.fog || walled || map.doors.length > 0) && <Surroundings />}
      </Suspense>
    </>
  );
});

export function ScaleBar(): ReactNode {
  const t = useTranslations("map");
  const { map, camera } = useSight();
  if (map.scale === null) return null;
  const metresInPixel = map.scale / camera.zoom;
  const metres = roundFigure(LONGEST_BAR_PX * metresInPixel);
  return (
    <div
      aria-hidden
      data-map-control
      className="pointer-events-none absolute bottom-1.5 left-1.5 rounded-md bg-card/90 px-1.5 pb-1 text-xs"
    >
      {t("metres", { metres })}
      <div
        className="h-1 border border-t-0 border-text"
        style={{ width: metres / metresInPixel }}
      />
    </div>
  );
}
