import { type PointerEvent, type RefObject, useEffect, useEffectEvent } from "react";
import { type Point, within } from "@/rules/core/map/geometry";
import { type Drag, followFingers } from "./follow-fingers";
import type { Sight } from "./sight";

export interface Handlers {
  /** `pixel` is one of the screen's, in the map's units. */
  onTap?: ((point: Point, pixel: number) => void) | undefined;
  /** Given this, a drag draws instead of panning. */
  onDraw?: ((drag: Drag) => void) | undefined;
}

const WHEEL_PX_TO_DOUBLE = 400;
/** A trackpad's pinch comes as a wheel with Ctrl, in much smaller steps. */
const PINCH_PX_TO_DOUBLE = 80;
const WHEEL_LINE_PX = 40;

function inside(target: EventTarget, selector: string): boolean {
  return target instanceof Element && target.closest(selector) !== null;
}

/** Pans and zooms a map's window. The result is the window's `onPointerDown`. */
export function useGestures(
  frame: RefObject<HTMLElement | null>,
  { map, camera, under, pan, zoom }: Sight,
  { onTap, onDraw }: Handlers,
): (press: PointerEvent) => void {
  const place = (client: Point): Point => within(map, under(client));

  const onWheel = useEffectEvent((event: WheelEvent) => {
    // Until the map is touched, the wheel is for scrolling past it.
    if (!event.ctrlKey && !frame.current?.matches(":focus-within")) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === event.DOM_DELTA_PIXEL ? 1 : WHEEL_LINE_PX);
    const doubling = event.ctrlKey ? PINCH_PX_TO_DOUBLE : WHEEL_PX_TO_DOUBLE;
    const doublings = Math.min(0.5, Math.max(-0.5, -pixels / doubling));
    zoom(2 ** doublings, { x: event.clientX, y: event.clientY });
  });

  // React's own wheel listener is passive, and so cannot stop the page from scrolling.
  useEffect(() => {
    const element = frame.current;
    const listener = (event: WheelEvent): void => onWheel(event);
    element?.addEventListener("wheel", listener, { passive: false });
    return () => element?.removeEventListener("wheel", listener);
  }, [frame]);

  return (press) => {
    const { target } = press;
    followFingers(press, {
      onTap(point) {
        if (!inside(target, "button")) onTap?.(place(point), 1 / camera.zoom);
      },
      onDrag({ from, to, phase }, by) {
        if (inside(target, "[data-movable]")) return;
        if (onDraw) onDraw({ from: place(from), to: place(to), phase });
        else pan(by);
      },
      onPinch(middle, by, factor) {
        pan(by);
        zoom(factor, middle);
      },
    });
  };
}
