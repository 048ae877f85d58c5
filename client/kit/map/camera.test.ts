import { expect, test } from "vitest";
import { fitted, framing, overBar, panned, pointAt, zoomed } from "./camera";

const map = { width: 1000, height: 500 };
const frame = { width: 532, height: 532 };

test("the whole map fits, by its tighter side", () => {
  expect(fitted(map, frame)).toEqual({ x: 500, y: 250, zoom: 0.5 });
});

test("zooming keeps what is under the fingers, and stops at its bounds", () => {
  const [camera, fingers] = [fitted(map, frame), { x: 100, y: -50 }];
  expect(pointAt(zoomed(camera, map, frame, 4, fingers), fingers)).toEqual(
    pointAt(camera, fingers),
  );
  expect([1e-6, 1e6].map((factor) => zoomed(camera, map, frame, factor, fingers).zoom)).toEqual([
    0.25, 20,
  ]);
});

test("the map cannot be dragged out of the window", () => {
  expect(panned(fitted(map, frame), map, { x: 9999, y: -50 })).toEqual({ x: 0, y: 350, zoom: 0.5 });
});

test("one's own token opens above the scale bar, and the foe stays in the window", () => {
  const turn = { width: 328, height: 200 };
  const [own, foe] = [
    { x: 100, y: 400 },
    { x: 400, y: 250 },
  ];
  const framed = framing(map, turn, [own, foe], 10);
  const { y, zoom } = overBar(framed, turn, own);
  const fromTop = (point) => Math.round((point.y - y) * zoom + turn.height / 2);
  expect([own, foe].map(fromTop)).toEqual([152, 33]);
  expect(overBar(framed, turn, foe)).toBe(framed);
  expect(overBar(framed, turn, { x: 400, y: 400 })).toBe(framed);
});
