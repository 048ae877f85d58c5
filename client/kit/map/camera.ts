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

/** Room for a token and its name. */
const FRAMING_PX = 36;

/** Some points, and at least `least` units round them, unless the whole map is no smaller. */
export function framing(map: Size, window: Size, points: readonly Point[], least: number): Camera {
  const whole = fitted(map, window);
  if (points.length === 0) return whole;
  const along = (axis: keyof Point, side: keyof Size): [middle: number, zoom: number] => {
    const values = points.map((point) => point[axis]);
    const [low, high] = [Math.min(...values), Math.max(...values)];
    return [(low + high) / 2, (window[side] - 2 * FRAMING_PX) / Math.max(least, high - low)];
  };
  const [[x, across], [y, down]] = [along("x", "width"), along("y", "height")];
  const zoom = Math.min(across, down, whole.zoom * CLOSEST);
  return zoom > whole.zoom ? { x, y, zoom } : whole;
}

/** The scale bar's corner at its widest, and half a token. */
const BAR_PX = { width: 144, height: 48 };

/** Steps back, with the window's top edge in place, until a point is above the scale bar. */
export function overBar(camera: Camera, window: Size, point: Point | undefined): Camera {
  if (!point) return camera;
  const { x, y, zoom } = camera;
  const top = y - window.height / 2 / zoom;
  const clear = (window.height - BAR_PX.height) / (point.y - top);
  const beside = (point.x - x) * zoom + window.width / 2 > BAR_PX.width;
  return beside || clear <= 0 || clear >= zoom
    ? camera
    : { x, y: top + window.height / 2 / clear, zoom: clear };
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
