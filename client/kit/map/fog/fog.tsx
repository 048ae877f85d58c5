import { type ReactNode, useLayoutEffect, useRef } from "react";
import { cellOf, cornerOf, eachRow } from "@/rules/core/map/fog/cells";
import { unpacked, unpackedPoints } from "@/rules/core/map/fog/packing";
import type { PatchView, Sights } from "@/rules/core/map/fog/records";
import { patchesOf } from "@/rules/core/map/walls/lookup";
import { useFromView, useViewer } from "../../hooks";
import { useSight } from "../sight";
import { useKnownCorners } from "./use-known-corners";

/** Over what was never seen, and over what was but is out of sight now. The GM sees through both. */
const OPAQUE = { unknown: "#08090b", dim: "#08090b99" };
const SHEER = { unknown: "#20143fb0", dim: "#08090b55" };

function cellsPath(patches: readonly PatchView[], layer: "known" | "revealed"): Path2D {
  const path = new Path2D();
  for (const patch of patches) {
    const { x, y } = cornerOf(patch.index);
    eachRow(unpacked(patch[layer]), (row, from, to) => path.rect(x + from, y + row, to - from, 1));
  }
  return path;
}

/** One pixel a cell, stretched over the map: it is painted when the fog changes, and never in a pan. */
export function Fog(): ReactNode {
  const { map, asPlayer, setKnown } = useSight();
  const known = useKnownCorners(map.id);
  useLayoutEffect(() => {
    setKnown(known);
    return () => setKnown([]);
  }, [known, setKnown]);
  const sheer = useViewer().role === "gm" && !asPlayer;
  const patches = useFromView((view) => patchesOf(view, map.id));
  const sights = useFromView((view) =>
    view.all<Sights>("sight").filter(({ mapId }) => mapId === map.id),
  );
  const canvas = useRef<HTMLCanvasElement>(null);
  const cell = cellOf(map);
  const [columns, rows] = [Math.ceil(map.width / cell), Math.ceil(map.height / cell)];

  useLayoutEffect(() => {
    const context = canvas.current?.getContext("2d");
    if (!context) return;
    const { unknown, dim } = sheer ? SHEER : OPAQUE;
    const fill = (path: Path2D, colour: string, how: GlobalCompositeOperation): void => {
      context.fillStyle = colour;
      context.globalCompositeOperation = how;
      context.fill(path);
    };
    const whole = new Path2D(`M0 0H${columns}V${rows}H0Z`);
    context.save();
    fill(whole, unknown, "copy");
    context.clip(cellsPath(patches, "known"));
    fill(whole, "#000", "destination-out");
    fill(whole, dim, "source-over");
    fill(cellsPath(patches, "revealed"), "#000", "destination-out");
    for (const { outline } of sights.filter((sight) => sight.outline.length > 0)) {
      const corners = unpackedPoints(outline).map(({ x, y }) => `${x / cell} ${y / cell}`);
      fill(new Path2D(`M${corners.join("L")}Z`), "#000", "destination-out");
    }
    context.restore();
  }, [patches, sights, sheer, cell, columns, rows]);

  return (
    <canvas
      ref={canvas}
      width={columns}
      height={rows}
      className="pointer-events-none absolute top-0 left-0 max-w-none"
      style={{ width: columns * cell, height: rows * cell }}
    />
  );
}
