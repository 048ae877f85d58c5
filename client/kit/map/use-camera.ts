import { type RefObject, useLayoutEffect, useState } from "react";
import type { Point } from "@/rules/core/map/geometry";
import { type Camera, fitted, panned, pointAt, type Size, zoomed } from "./camera";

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

/** The whole map is kept in sight, through any resizing, until someone moves the camera. */
export function useCamera(map: Size, frame: RefObject<HTMLElement | null>): CameraControls {
  const [size, setSize] = useState<Size>({ width: 0, height: 0 });
  const [moved, setMoved] = useState<Camera | null>(null);
  const whole = fitted(map, size);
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
