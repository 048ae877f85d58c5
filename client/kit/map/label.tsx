import { clsx } from "clsx";
import type { ReactNode } from "react";
import { Name } from "@/client/ui/name";
import type { Point } from "@/rules/core/map/geometry";

const FONT = '12px "Golos Text Variable", system-ui';
const PADDING_PX = 10;
const WIDEST_PX = 112;

let ruler: CanvasRenderingContext2D | null = null;

/** A name is cut short past a width, and a caption is not. */
export function labelWidth(text: string, widest = WIDEST_PX): number {
  ruler ??= document.createElement("canvas").getContext("2d");
  if (!ruler) return WIDEST_PX;
  ruler.font = FONT;
  return Math.min(widest, ruler.measureText(text).width + PADDING_PX);
}

export interface LabelPlace {
  offset: Point;
  /** There is no room for it, so it shows only while its piece is pointed at. */
  crowded: boolean;
}

interface LabelProps extends LabelPlace {
  secret: boolean;
  children: string;
}

export function Label({ offset, crowded, secret, children }: LabelProps): ReactNode {
  return (
    <span
      data-label
      className={clsx(
        "pointer-events-none absolute top-1/2 left-1/2 -translate-1/2 rounded bg-ground/85 px-1 text-[12px] leading-4",
        secret && "text-secret outline-1 -outline-offset-1 outline-secret outline-dashed",
        crowded && "hidden group-hover:block group-focus-visible:block",
      )}
      style={{ marginLeft: offset.x, marginTop: offset.y, maxWidth: WIDEST_PX }}
    >
      <Name>{children}</Name>
    </span>
  );
}
