import { type ReactNode, useEffect, useId } from "react";
import type { Point } from "@/rules/core/map/geometry";
import { useSight } from "./sight";

export const INKS = { amber: "text-amber-fill", good: "text-good", harm: "text-harm" };
export type Ink = keyof typeof INKS;

interface CaptionProps {
  at: Point;
  /** It may then stand anywhere on a ring of this radius. */
  radius?: number;
  children: string;
}

/** Words that are written where they cover no token, no name and no other caption. */
export function Caption({ at: { x, y }, radius = 0, children: text }: CaptionProps): ReactNode {
  const { setCaptions } = useSight();
  const id = useId();
  useEffect(() => {
    setCaptions((all) => [...all, { id, x, y, radius, text }]);
    return () => setCaptions((all) => all.filter((each) => each.id !== id));
  }, [setCaptions, id, x, y, radius, text]);
  return null;
}
