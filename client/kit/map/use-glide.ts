import { type RefCallback, useEffectEvent, useLayoutEffect, useRef } from "react";
import type { Point } from "@/rules/core/map/geometry";
import { lengthAlong } from "@/rules/core/map/walls/route";

/** The points that a piece glides through, ends and all. With none it is simply there. */
export type Glide = (from: Point, to: Point) => Point[];

const LEG_MS = 300;
const LONGEST_MS = 1200;

/** Carries the element that takes the ref to each new place, unless it is in the hand. */
export function useGlide(
  { x, y }: Point,
  held: boolean,
  glide: Glide = (from, to) => [from, to],
): RefCallback<HTMLElement> {
  const element = useRef<HTMLElement>(null);
  const last = useRef({ x, y });
  const carry = useEffectEvent((from: Point, to: Point) => {
    for (const running of element.current?.getAnimations() ?? []) running.cancel();
    if (held || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const points = glide(from, to);
    const length = lengthAlong(points);
    if (length === 0) return;
    element.current?.animate(
      points.map((point, index) => ({
        left: `${point.x}px`,
        top: `${point.y}px`,
        offset: lengthAlong(points.slice(0, index + 1)) / length,
      })),
      { duration: Math.min(LONGEST_MS, LEG_MS * (points.length - 1)), easing: "ease-in-out" },
    );
  });
  useLayoutEffect(() => {
    if (last.current.x !== x || last.current.y !== y) carry(last.current, { x, y });
    last.current = { x, y };
  }, [x, y]);
  return (node) => void (element.current = node);
}
