import { useGesture } from "@use-gesture/react";
import type { RefObject } from "react";
import { type Point, within } from "@/rules/core/map/geometry";
import type { Sight } from "./sight";

export interface Drag {
  from: Point;
  to: Point;
  /** A second finger calls a drag off. */
  phase: "moving" | "done" | "cancelled";
}

export interface Handlers {
  onTap?: ((point: Point) => void) | undefined;
  /** Given this, a drag draws instead of panning. */
  onDraw?: ((drag: Drag) => void) | undefined;
}

const WHEEL_PX_TO_DOUBLE = 400;
/** A trackpad's pinch comes as a wheel with Ctrl, in much smaller steps. */
const PINCH_PX_TO_DOUBLE = 80;

export function pointOf([x, y]: readonly [number, number]): Point {
  return { x, y };
}

/** A token or a pin that takes its own drags. */
function onPiece(target: EventTarget | null): boolean {
  return target instanceof Element && target.closest("[data-movable]") !== null;
}

export function useGestures(
  frame: RefObject<HTMLElement | null>,
  { map, under, pan, zoom }: Sight,
  { onTap, onDraw }: Handlers,
): void {
  const place = (client: readonly [number, number]): Point => within(map, under(pointOf(client)));
  useGesture(
    {
      onDrag({ tap, last, pinching, canceled, cancel, target, initial, xy, delta, intentional }) {
        if (onPiece(target)) return;
        if (pinching && !canceled) cancel();
        if (tap && !canceled) {
          if (!(target instanceof Element && target.closest("button"))) onTap?.(place(xy));
        } else if (onDraw && intentional) {
          const ending = canceled || pinching ? "cancelled" : "done";
          onDraw({
            from: place(initial),
            to: place(xy),
            phase: last || pinching ? ending : "moving",
          });
        } else if (!pinching && !last) {
          pan(pointOf(delta));
        }
      },
      onTouchMove({ event, dragging, pinching }) {
        // Or Chrome takes a quick drag for a fling, and spends the next tap on stopping it.
        if ((dragging || pinching) && event.cancelable) event.preventDefault();
      },
      onPinch({ origin, da: [distance], memo }) {
        const before: { distance: number; origin: Point } | undefined = memo;
        const now = { distance, origin: pointOf(origin) };
        if (!before?.distance) return now;
        pan({ x: now.origin.x - before.origin.x, y: now.origin.y - before.origin.y });
        zoom(distance / before.distance, now.origin);
        return now;
      },
      onWheel({ event, last, delta: [, pixels] }) {
        // Until the map is touched, the wheel is for scrolling past it.
        if (last || !(event.ctrlKey || frame.current?.matches(":focus-within"))) return;
        event.preventDefault();
        const doubling = event.ctrlKey ? PINCH_PX_TO_DOUBLE : WHEEL_PX_TO_DOUBLE;
        const doublings = Math.min(0.5, Math.max(-0.5, -pixels / doubling));
        zoom(2 ** doublings, { x: event.clientX, y: event.clientY });
      },
    },
    {
      target: frame,
      eventOptions: { passive: false },
      drag: { filterTaps: true, pointer: { keys: false } },
      pinch: { pinchOnWheel: false },
    },
  );
}
