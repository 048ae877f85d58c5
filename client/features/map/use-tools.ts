import { type RefObject, useState } from "react";
import { useFromView, useTable } from "@/client/kit/hooks";
import type { Point } from "@/rules/core/map/geometry";
import type { Drag } from "@/client/kit/map/follow-fingers";
import type { Segment } from "@/client/kit/map/measure";
import type { Handlers } from "@/client/kit/map/use-gestures";

export type MapTool = "move" | "ruler" | "ping" | "pin" | "scale" | "fog" | "walls";

export interface Tools extends Handlers {
  tool: MapTool;
  choose: (tool: MapTool) => void;
  /** The ruler's line, or the scale's. It is `open` until its second end is set. */
  line: (Segment & { open: boolean }) | null;
  /** Where a pin is about to go. */
  spot: Point | null;
  selectedId: string | null;
  select: (id: string | null) => void;
}

/**
 * What a tap or a drag on the map means now. A line is drawn by one drag or by two taps. The GM's
 * editors are loaded late, and take the gestures over through `editor`.
 */
export function useTools(mapId: string, first: MapTool, editor: RefObject<Handlers | null>): Tools {
  const { ping } = useTable();
  const sceneId = useFromView((view) => view.sceneId);
  const [tool, setTool] = useState(first);
  const [line, setLine] = useState<Tools["line"]>(null);
  const [spot, setSpot] = useState<Point | null>(null);
  const [selectedId, select] = useState<string | null>(null);
  const drawing = tool === "ruler" || tool === "scale";

  function choose(next: MapTool): void {
    setTool(next);
    setLine(null);
    setSpot(null);
  }

  function onTap(point: Point, pixel: number): void {
    if (drawing)
      setLine(
        line?.open ? { ...line, to: point, open: false } : { from: point, to: point, open: true },
      );
    else if (tool === "pin") setSpot(point);
    else if (tool === "ping") {
      ping({ mapId, sceneId, ...point });
      choose("move");
    } else if (editor.current?.onTap) editor.current.onTap(point, pixel);
    else select(null);
  }

  function onDraw(drag: Drag): void {
    const { from, to, phase } = drag;
    if (!drawing) editor.current?.onDraw?.(drag);
    else setLine(phase === "cancelled" ? null : { from, to, open: phase === "moving" });
  }

  return {
    tool,
    choose,
    line,
    spot,
    selectedId,
    select,
    onTap,
    onDraw: drawing || tool === "fog" || tool === "walls" ? onDraw : undefined,
  };
}
