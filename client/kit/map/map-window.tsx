import { clsx } from "clsx";
import { Minus, Plus, Scan } from "lucide-react";
import { useTranslations } from "next-intl";
import { type KeyboardEvent, type ReactNode, useId, useRef, useState } from "react";
import { IconButton } from "@/client/ui/button";
import type { Point } from "@/rules/core/map/geometry";
import type { GameMap } from "@/rules/core/map/records";
import { Ground, ScaleBar } from "./ground";
import { type CaptionText, SightContext } from "./sight";
import { useCamera } from "./use-camera";
import { useControls } from "./use-controls";
import { type Handlers, useGestures } from "./use-gestures";
import { useRested } from "./use-rested";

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
  /** Over the window's top left corner. */
  corner?: ReactNode;
  /** What it opens on, if not the whole map. The first is kept clear of the scale bar. */
  focus?: readonly Point[] | undefined;
  asPlayer?: boolean;
  /** It leaves zooming to the fingers, for want of room. */
  small?: boolean;
}

/** A map to pan and zoom. From the keyboard, Enter stands for a tap at the middle. */
export function MapWindow(props: MapWindowProps): ReactNode {
  const {
    map,
    className,
    children,
    foot,
    corner,
    focus,
    asPlayer = false,
    small,
    onTap,
    onDraw,
  } = props;
  const t = useTranslations("map");
  const hintId = useId();
  const frame = useRef<HTMLDivElement>(null);
  const [captions, setCaptions] = useState<readonly CaptionText[]>([]);
  const [known, setKnown] = useState<readonly Point[]>([]);
  const framed = focus ?? known;
  const sight = {
    map,
    asPlayer,
    captions,
    setCaptions,
    setKnown,
    controls: useControls(frame, map.scale !== null),
    ...useCamera(map, frame, framed, focus?.[0]),
  };
  const { camera, size, pan, zoom, fit } = sight;
  const drawn = useRested(sight);
  const onPointerDown = useGestures(frame, sight, { onTap, onDraw });

  function press(event: KeyboardEvent): void {
    if (event.target !== frame.current || event.ctrlKey || event.metaKey) return;
    const [arrow, factor] = [ARROWS[event.key], ZOOM_KEYS[event.key]];
    const step = event.shiftKey ? FINE_PAN_PX : PAN_PX;
    if (arrow) pan({ x: -arrow.x * step, y: -arrow.y * step });
    else if (factor) zoom(factor);
    else if (event.key === "Enter") onTap?.({ x: camera.x, y: camera.y }, 1 / camera.zoom);
    else return;
    event.preventDefault();
  }

  const shift = `${size.width / 2 - camera.x * camera.zoom}px, ${size.height / 2 - camera.y * camera.zoom}px`;
  return (
    <SightContext value={drawn}>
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
            "peer absolute inset-0 isolate touch-none overflow-clip rounded-lg bg-sunken select-none active:*:will-change-transform",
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
        <div
          data-map-control
          className="absolute top-1.5 left-1.5 flex flex-wrap gap-1.5 peer-has-[[role=status]]:invisible"
        >
          {corner}
        </div>
        <div
          data-map-control
          className="absolute right-1.5 bottom-1.5 flex rounded-xl border bg-card/90"
        >
          {!small && (
            <>
              <IconButton label={t("zoomOut")} onClick={() => zoom(1 / ZOOM_STEP)}>
                <Minus aria-hidden size={18} />
              </IconButton>
              <IconButton label={t("zoomIn")} onClick={() => zoom(ZOOM_STEP)}>
                <Plus aria-hidden size={18} />
              </IconButton>
            </>
          )}
          <IconButton label={t(framed.length > 0 ? "refocus" : "fit")} onClick={fit}>
            <Scan aria-hidden size={18} />
          </IconButton>
        </div>
      </div>
      {foot}
    </SightContext>
  );
}
