import { type RefObject, useLayoutEffect, useState } from "react";
import type { Point } from "@/rules/core/map/geometry";
import { type Camera, framing, overBar, panned, pointAt, type Size, zoomed } from "./camera";

export interface CameraControls {
  camera: Camera;
  /** Of the window; nothing until it has been laid out. */
  size: Size;
  /** The place on the map under a pointer. */
  under: (client: Point) => Point;
  pan: (pixels: Point) => void;
  /** About a pointer, or else about the middle. */
  zoom: (factor: number, client?: Point) => void;
  lookAt: (point: Point) => void;
  fit: () => void;
}

const LEAST_METRES = 4;
const LEAST_SHARE = 1 / 8;

/** The `focus`, or else the whole map, is kept in sight until someone moves the camera. */
export function useCamera(
  map: Size & { scale: number | null },
  frame: RefObject<HTMLElement | null>,
  focus: readonly Point[] = [],
  own?: Point,
): CameraControls {
  const [size, setSize] = useState<Size>({ width: 0, height: 0 });
  const [moved, setMoved] = useState<Camera | null>(null);
  const least = map.scale ? LEAST_METRES / map.scale : map.width * LEAST_SHARE;
  const whole = overBar(framing(map, size, focus, least), size, own);
  const camera = moved ?? whole;

  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      const { width = 0, height = 0 } = entry?.contentRect ?? {};
      // A tab that is put away measures nothing, and should come back as it was.
      if (width > 0) setSize({ width, height });
    });
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, [frame]);

  function offsetOf(client: Point | undefined): Point {
    const box = frame.current?.getBoundingClientRect();
    if (!box || !client) return { x: 0, y: 0 };
    return { x: client.x - box.left - box.width / 2, y: client.y - box.top - box.height / 2 };
  }

  return {
    camera,
    size,
    under: (client) => pointAt(camera, offsetOf(client)),
    pan: (pixels) => setMoved((now) => panned(now ?? whole, map, pixels)),
    zoom(factor, client) {
      const offset = offsetOf(client);
      setMoved((now) => zoomed(now ?? whole, map, size, factor, offset));
    },
    lookAt: ({ x, y }) => setMoved((now) => ({ ...(now ?? whole), x, y })),
    fit: () => setMoved(null),
  };
}
