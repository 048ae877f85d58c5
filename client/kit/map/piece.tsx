import { clsx } from "clsx";
import {
  type KeyboardEvent,
  type PointerEvent,
  type ReactNode,
  type RefObject,
  useState,
} from "react";
import { toast } from "@/client/ui/toast";
import { apart, type Point, within } from "@/rules/core/map/geometry";
import type { AnyCommand } from "@/rules/registry";
import { Drawing } from "./drawing";
import { followFingers } from "./follow-fingers";
import { ARROWS } from "./map-window";
import { Measure } from "./measure";
import { useSight } from "./sight";
import { type Glide, useGlide } from "./use-glide";

const UNSCALED_STEPS = 50;
const UNMOVED = { x: 0, y: 0 };
const TAP_PX = 44;

/** A piece in the hand, and what letting go of it would come to. */
export interface Held {
  points: Point[];
  /** The action that it would be, and that in words. */
  command?: AnyCommand;
  cost?: string;
  /** As the game counts them, if not as measured. */
  metres?: number;
  /** Why it cannot go there. */
  refusal?: string | undefined;
  Line?: (held: Held) => ReactNode;
  /** It has been let go, and waits for the server. */
  sent?: boolean;
}

export interface Way {
  /** Takes a trail on to a point, round the walls. Null if they bar it. */
  carry: (trail: Point[], to: Point) => Point[] | null;
  hold: (points: Point[]) => Held;
}

const FREE: Way = {
  carry: (trail, to) => [...trail.slice(0, 1), to],
  hold: (points) => ({ points }),
};

export interface PieceProps {
  at: Point;
  label: string;
  selected?: boolean;
  /** Without it the piece is only drawn, and taps go through to the map. */
  onSelect?: (() => void) | undefined;
  /** Without it the piece cannot be moved. It stays where it was let go until this settles. */
  onMove?: ((to: Point, held: Held) => Promise<unknown>) | undefined;
  /** While this holds none, the piece goes straight and for nothing. */
  way?: RefObject<Way | null>;
  /** Walls run along the grid's lines, so among them it snaps to the middles of squares. */
  centred?: boolean;
  glide?: Glide;
  /** In pixels: how far off its place it is drawn, for want of room. */
  nudge?: Point;
  /** In pixels: how wide a tap on it may be, among close neighbours. */
  reach?: number;
  /** Said after its name. */
  detail?: string | undefined;
  children: ReactNode;
}

/** Something on the map that keeps its size, and moves by mouse, finger or arrow keys. */
export function Piece(props: PieceProps): ReactNode {
  const { at, label, detail, selected, onSelect, onMove, way, centred, children } = props;
  const { map, camera, size, lookAt } = useSight();
  const [held, setHeld] = useState<Held | null>(null);
  const place = held?.points.at(-1) ?? at;
  const { nudge: off = UNMOVED, reach = TAP_PX } = props;
  const nudge = held ? UNMOVED : off;
  const glider = useGlide(place, held !== null, props.glide);

  function snapped({ x, y }: Point): Point {
    const { grid } = map;
    const snap = (value: number): number => {
      if (grid === null) return value;
      return centred
        ? (Math.floor(value / grid) + 0.5) * grid
        : (Math.round((2 * value) / grid) * grid) / 2;
    };
    return within(map, { x: snap(x), y: snap(y) });
  }

  async function drop(dropped: Held): Promise<void> {
    const { points, refusal } = dropped;
    const [to = at] = points.slice(-1);
    const sent = { ...dropped, sent: true };
    setHeld(sent);
    if (apart(at, to) > 0) await (refusal ? toast(refusal, "harm") : onMove?.(to, dropped));
    setHeld((now) => (now === sent ? null : now));
  }

  function pickUp(press: PointerEvent): void {
    let trail = [at];
    followFingers(press, {
      onDrag({ from, to, phase }) {
        const moved = (axis: keyof Point): number =>
          place[axis] + (nudge[axis] + to[axis] - from[axis]) / camera.zoom;
        const finger = within(map, { x: moved("x"), y: moved("y") });
        const { carry, hold } = way?.current ?? FREE;
        const reached = carry(trail, finger);
        const settled = reached && carry(reached.slice(0, -1), snapped(finger));
        const now = hold(settled ?? reached ?? [...trail, finger]);
        trail = reached ?? trail;
        if (!selected) onSelect?.();
        if (phase === "done") void drop(now);
        else setHeld(phase === "moving" ? now : null);
      },
    });
  }

  function reveal(point: Point): void {
    const outside = (axis: keyof Point, side: number): boolean =>
      Math.abs(point[axis] - camera[axis]) * camera.zoom > side / 2;
    if (outside("x", size.width) || outside("y", size.height)) lookAt(point);
  }

  /** A move that costs an action is laid out by the arrows, and made by Enter. */
  function step(event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    const laid = held?.sent ? null : held;
    if (arrow && onMove) {
      const units = map.grid ?? (map.scale === null ? map.width / UNSCALED_STEPS : 1 / map.scale);
      const to = within(map, { x: place.x + arrow.x * units, y: place.y + arrow.y * units });
      const points = held?.points ?? [at];
      const { carry, hold } = way?.current ?? FREE;
      setHeld(hold(carry(points, to) ?? [...points, to]));
      reveal(to);
    } else if (laid && event.key === "Enter") void drop(laid);
    else if (laid && event.key === "Escape") setHeld(null);
    else return;
    event.preventDefault();
  }

  const className = clsx(
    "group pointer-events-none absolute flex size-11 items-center justify-center rounded-full hover:z-10",
    held && "z-20",
    selected && "z-10",
  );
  const style = {
    left: place.x,
    top: place.y,
    transform: `translate(-50%, -50%) scale(${1 / camera.zoom}) translate(${nudge.x}px, ${nudge.y}px)`,
  };
  if (!onSelect) {
    return (
      <span
        ref={glider}
        role="img"
        title={detail}
        aria-label={label}
        className={className}
        style={style}
      >
        {children}
      </span>
    );
  }
  return (
    <>
      {held?.Line ? (
        <held.Line {...held} />
      ) : (
        held && (
          <Drawing>
            <Measure from={at} to={place} />
          </Drawing>
        )
      )}
      <button
        ref={glider}
        type="button"
        aria-label={label}
        title={detail}
        aria-pressed={selected}
        data-movable={onMove && ""}
        className={clsx(className, "touch-none!", onMove && "cursor-move!")}
        style={style}
        onPointerDown={onMove && pickUp}
        onClick={onSelect}
        onFocus={() => reveal(place)}
        onKeyDown={step}
        onKeyUp={({ key }) => void (held && !held.cost && ARROWS[key] && drop(held))}
        onBlur={() => setHeld((now) => (now?.sent ? now : null))}
      >
        {children}
        <span
          className="pointer-events-auto absolute aspect-square rounded-full"
          style={{ width: Math.min(TAP_PX, reach) }}
        />
      </button>
    </>
  );
}
