import { clsx } from "clsx";
import { Minus, Plus, Scan } from "lucide-react";
import { useTranslations } from "next-intl";
import { type KeyboardEvent, type ReactNode, useId, useRef } from "react";
import { IconButton } from "@/client/ui/button";
import type { Point } from "@/rules/core/map/geometry";
import type { GameMap } from "@/rules/core/map/records";
import { Ground, ScaleBar } from "./ground";
import { SightContext } from "./sight";
import { useCamera } from "./use-camera";
import { type Handlers, useGestures } from "./use-gestures";

export const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
const ZOOM_STEP = 1.5;
const ZOOM_KEYS: Record<string, number> = { "+": ZOOM_STEP, "=": ZOOM_STEP, "-": 1 / ZOOM_STEP };
const PAN_PX = 40;
const FINE_PAN_PX = 4;

interface MapWindowProps extends Handlers {
  map: GameMap;
  /** Its height. */
  className: string;
  /** Drawn on the map, in its own units. */
  children: ReactNode;
  /** Under the window, and able to use its sight. */
  foot?: ReactNode;
}

/** A map to pan and zoom. From the keyboard, Enter stands for a tap at the middle. */
export function MapWindow(props: MapWindowProps): ReactNode {
  const { map, className, children, foot, onTap, onDraw } = props;
  const t = useTranslations("map");
  const hintId = useId();
  const frame = useRef<HTMLDivElement>(null);
  const sight = { map, ...useCamera(map, frame) };
  const { camera, size, pan, zoom, fit } = sight;
  const onPointerDown = useGestures(frame, sight, { onTap, onDraw });

  function press(event: KeyboardEvent): void {
    if (event.target !== frame.current || event.ctrlKey || event.metaKey) return;
    const [arrow, factor] = [ARROWS[event.key], ZOOM_KEYS[event.key]];
    const step = event.shiftKey ? FINE_PAN_PX : PAN_PX;
    if (arrow) pan({ x: -arrow.x * step, y: -arrow.y * step });
    else if (factor) zoom(factor);
    else if (event.key === "Enter") onTap?.({ x: camera.x, y: camera.y });
    else return;
    event.preventDefault();
  }

  const shift = `${size.width / 2 - camera.x * camera.zoom}px, ${size.height / 2 - camera.y * camera.zoom}px`;
  return (
    <SightContext value={sight}>
      <div className={clsx("relative", className)}>
        <div
          ref={frame}
          role="application"
          aria-label={t("window", { name: map.name })}
          aria-describedby={hintId}
          tabIndex={0}
          onKeyDown={press}
          onPointerDown={onPointerDown}
          className={clsx(
            "peer absolute inset-0 isolate touch-none overflow-clip rounded-lg bg-sunken select-none",
            onDraw ? "cursor-crosshair" : "cursor-grab active:cursor-grabbing",
          )}
        >
          {size.width > 0 && (
            <div
              className="absolute top-0 left-0 origin-top-left"
              style={{
                width: map.width,
                height: map.height,
                transform: `translate(${shift}) scale(${camera.zoom})`,
              }}
            >
              <Ground />
              {children}
            </div>
          )}
        </div>
        <Plus
          aria-hidden
          className="pointer-events-none absolute inset-0 m-auto hidden text-amber peer-focus-visible:block"
        />
        <p id={hintId} hidden>
          {t("keys")}
        </p>
        <ScaleBar />
        <div className="absolute right-1.5 bottom-1.5 flex rounded-xl border bg-card/90">
          <IconButton label={t("zoomOut")} onClick={() => zoom(1 / ZOOM_STEP)}>
            <Minus aria-hidden size={18} />
          </IconButton>
          <IconButton label={t("zoomIn")} onClick={() => zoom(ZOOM_STEP)}>
            <Plus aria-hidden size={18} />
          </IconButton>
          <IconButton label={t("fit")} onClick={fit}>
            <Scan aria-hidden size={18} />
          </IconButton>
        </div>
      </div>
      {foot}
    </SightContext>
  );
}
