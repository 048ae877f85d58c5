import { clsx } from "clsx";
import { type KeyboardEvent, type PointerEvent, type ReactNode, useState } from "react";
import { apart, type Point, within } from "@/rules/core/map/geometry";
import { followFingers } from "./follow-fingers";
import { Drawing } from "./ground";
import { ARROWS } from "./map-window";
import { Measure } from "./measure";
import { useSight } from "./sight";

const UNSCALED_STEPS = 50;

export interface PieceProps {
  at: Point;
  label: string;
  selected?: boolean;
  /** Without it the piece is only drawn, and taps go through to the map. */
  onSelect?: (() => void) | undefined;
  /** Without it the piece cannot be moved. It stays where it was let go until this settles. */
  onMove?: ((to: Point) => Promise<unknown>) | undefined;
  children: ReactNode;
}

/** Something on the map that keeps its size, and moves by mouse, finger or arrow keys. */
export function Piece({ at, label, selected, onSelect, onMove, children }: PieceProps): ReactNode {
  const { map, camera, size, lookAt } = useSight();
  const [held, setHeld] = useState<Point | null>(null);
  const place = held ?? at;

  function snapped({ x, y }: Point): Point {
    const half = (map.grid ?? 0) / 2;
    const snap = (value: number): number => (half > 0 ? Math.round(value / half) * half : value);
    return within(map, { x: snap(x), y: snap(y) });
  }

  async function drop(to: Point): Promise<void> {
    setHeld(to);
    if (apart(at, to) > 0) await onMove?.(to);
    setHeld((now) => (now === to ? null : now));
  }

  function pickUp(press: PointerEvent): void {
    followFingers(press, {
      onDrag({ from, to, phase }) {
        const moved = (axis: keyof Point): number =>
          place[axis] + (to[axis] - from[axis]) / camera.zoom;
        const target = snapped({ x: moved("x"), y: moved("y") });
        if (!selected) onSelect?.();
        if (phase === "done") void drop(target);
        else setHeld(phase === "moving" ? target : null);
      },
    });
  }

  function reveal(point: Point): void {
    const outside = (axis: keyof Point, side: number): boolean =>
      Math.abs(point[axis] - camera[axis]) * camera.zoom > side / 2;
    if (outside("x", size.width) || outside("y", size.height)) lookAt(point);
  }

  function step(event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    if (!arrow || !onMove) return;
    event.preventDefault();
    const units = map.grid ?? (map.scale === null ? map.width / UNSCALED_STEPS : 1 / map.scale);
    const to = within(map, { x: place.x + arrow.x * units, y: place.y + arrow.y * units });
    setHeld(to);
    reveal(to);
  }

  const className = clsx(
    "group absolute flex size-11 items-center justify-center rounded-full hover:z-10",
    held ? "z-20" : "transition-[left,top] duration-300",
    selected && "z-10",
  );
  const style = {
    left: place.x,
    top: place.y,
    transform: `translate(-50%, -50%) scale(${1 / camera.zoom})`,
  };
  if (!onSelect) {
    return (
      <span
        role="img"
        aria-label={label}
        className={clsx(className, "pointer-events-none")}
        style={style}
      >
        {children}
      </span>
    );
  }
  return (
    <>
      {held && (
        <Drawing>
          <Measure from={at} to={held} />
        </Drawing>
      )}
      <button
        type="button"
        aria-label={label}
        aria-pressed={selected}
        data-movable={onMove && ""}
        className={clsx(className, "touch-none!", onMove && "cursor-move!")}
        style={style}
        onPointerDown={onMove && pickUp}
        onClick={onSelect}
        onFocus={() => reveal(place)}
        onKeyDown={step}
        onKeyUp={({ key }) => void (held && ARROWS[key] && drop(held))}
      >
        {children}
      </button>
    </>
  );
}
