import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useImageUrl } from "../characters/character-avatar";
import { useSight } from "./sight";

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

/** SVG over the whole map, in its units. */
export function Drawing({ children }: { children: ReactNode }): ReactNode {
  return (
    <svg
      role="presentation"
      className="pointer-events-none absolute inset-0 size-full overflow-visible"
    >
      {children}
    </svg>
  );
}

export function Ground(): ReactNode {
  const imageUrl = useImageUrl();
  const { map, camera } = useSight();
  const { imageId, width, height, grid } = map;
  return (
    <Drawing>
      <rect width={width} height={height} className="fill-raised" />
      {imageId !== null && (
        <image href={imageUrl(imageId)} width={width} height={height} preserveAspectRatio="none" />
      )}
      {grid !== null && (
        <path
          d={gridPath(width, height, grid, camera.zoom)}
          strokeWidth={1 / camera.zoom}
          className={imageId === null ? "stroke-edge/70" : "stroke-ink/40"}
        />
      )}
    </Drawing>
  );
}

export function ScaleBar(): ReactNode {
  const t = useTranslations("map");
  const { map, camera } = useSight();
  if (map.scale === null) return null;
  const metresInPixel = map.scale / camera.zoom;
  const metres = roundFigure(LONGEST_BAR_PX * metresInPixel);
  return (
    <div
      aria-hidden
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
