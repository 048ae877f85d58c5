import type { PointerEvent as PressEvent } from "react";
import { apart, type Point } from "@/rules/core/map/geometry";

export interface Drag {
  from: Point;
  to: Point;
  /** A second finger calls a drag off. */
  phase: "moving" | "done" | "cancelled";
}

/** Points are in the window's pixels, and `by` is the move since the last call. */
interface Follower {
  onTap?: (point: Point) => void;
  onDrag?: (drag: Drag, by: Point) => void;
  onPinch?: (middle: Point, by: Point, factor: number) => void;
}

/** A press that wanders no further than this is a tap. */
const TAP_PX = 4;

function pointOf({ clientX, clientY }: PointerEvent | PressEvent): Point {
  return { x: clientX, y: clientY };
}

function minus(a: Point, b: Point): Point {
  return { x: a.x - b.x, y: a.y - b.y };
}

function between(a: Point, b: Point): Point {
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
}

/**
 * Follows one gesture, from its first press until every finger has lifted. A gesture library would
 * cost about 10 KB, which a phone that shows a map and a post cannot spare.
 */
export function followFingers(press: PressEvent, { onTap, onDrag, onPinch }: Follower): void {
  if (!press.isPrimary || press.button !== 0) return;
  const from = pointOf(press);
  const fingers = new Map([[press.pointerId, from]]);
  const listening = new AbortController();
  let state: "pressed" | "dragging" | "pinching" = "pressed";
  let dragged = from;

  function drag(to: Point, phase: Drag["phase"]): void {
    onDrag?.({ from, to, phase }, minus(to, dragged));
    dragged = to;
  }

  function down(event: PointerEvent): void {
    if (fingers.has(event.pointerId)) return;
    if (state === "dragging") drag(dragged, "cancelled");
    fingers.set(event.pointerId, pointOf(event));
    state = "pinching";
  }

  function move(event: PointerEvent): void {
    const [was, now] = [fingers.get(event.pointerId), pointOf(event)];
    if (!was) return;
    fingers.set(event.pointerId, now);
    if (state === "pressed" && apart(from, now) > TAP_PX) state = "dragging";
    if (state === "dragging") drag(now, "moving");
    const other = [...fingers.values()].find((finger) => finger !== now);
    if (!other || apart(was, other) === 0) return;
    const middle = between(now, other);
    onPinch?.(middle, minus(middle, between(was, other)), apart(now, other) / apart(was, other));
  }

  function up(event: PointerEvent): void {
    if (!fingers.delete(event.pointerId) || fingers.size > 0) return;
    listening.abort();
    const lifted = event.type === "pointerup";
    if (state === "pressed" && lifted) onTap?.(from);
    if (state === "dragging") drag(dragged, lifted ? "done" : "cancelled");
  }

  const { signal } = listening;
  addEventListener("pointerdown", down, { signal });
  addEventListener("pointermove", move, { signal });
  addEventListener("pointerup", up, { signal });
  addEventListener("pointercancel", up, { signal });
  // Or Chrome takes a quick drag for a fling, and spends the next tap on stopping it.
  const hold = (event: TouchEvent): void => void (event.cancelable && event.preventDefault());
  addEventListener("touchmove", hold, { signal, passive: false });
}
