import { type Point, within } from "@/rules/core/map/geometry";

export interface Size {
  width: number;
  height: number;
}

/** The point of the map at the middle of the window, and the pixels in one of the map's units. */
export interface Camera extends Point {
  zoom: number;
}

/** So that a token on the edge is not cut in half. */
const MARGIN_PX = 16;
const CLOSEST = 40;

export function fitted(map: Size, window: Size): Camera {
  const room = (side: keyof Size): number => Math.max(1, window[side] - 2 * MARGIN_PX) / map[side];
  return { x: map.width / 2, y: map.height / 2, zoom: Math.min(room("width"), room("height")) };
}

/** `offset` is in pixels from the middle of the window. */
export function pointAt({ x, y, zoom }: Camera, offset: Point): Point {
  return { x: x + offset.x / zoom, y: y + offset.y / zoom };
}

/** The map follows a finger that moved by `pixels`, but never leaves the window. */
export function panned(camera: Camera, map: Size, pixels: Point): Camera {
  return { ...camera, ...within(map, pointAt(camera, { x: -pixels.x, y: -pixels.y })) };
}

/** What is at `offset` stays there. */
export function zoomed(
  camera: Camera,
  map: Size,
  window: Size,
  factor: number,
  offset: Point,
): Camera {
  const whole = fitted(map, window).zoom;
  const zoom = Math.min(whole * CLOSEST, Math.max(whole / 2, camera.zoom * factor));
  return panned({ ...pointAt(camera, offset), zoom }, map, offset);
}
