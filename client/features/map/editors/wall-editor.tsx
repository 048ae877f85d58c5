import { useTranslations } from "next-intl";
import { type ReactNode, useImperativeHandle, useState } from "react";
import { useCommand, useSlots, useView } from "@/client/kit/hooks";
import type { Drag } from "@/client/kit/map/follow-fingers";
import { useSight } from "@/client/kit/map/sight";
import { useLocalized } from "@/client/i18n/hooks";
import { Segmented } from "@/client/ui/choices";
import { SelectField } from "@/client/ui/fields";
import { apart, type Point, within } from "@/rules/core/map/geometry";
import { wallsOf } from "@/rules/core/map/walls/lookup";
import { intoView } from "./into-view";
import { boxOf, type EditorProps, Sketch } from "./sketch";
import { snapped } from "./snapping";

const PENS = ["wall", "room", "door", "window", "cover", "erase"] as const;
type Pen = (typeof PENS)[number];
const ERASER_PX = 8;

/** A line is one drag or two taps. Taps carry a wall on from corner to corner. */
export function WallEditor({ handle, sketch }: EditorProps): ReactNode {
  const t = useTranslations("map.walls");
  const localized = useLocalized();
  const view = useView();
  const materials = useSlots().materials?.(view) ?? [];
  const { map, camera } = useSight();
  const { send } = useCommand();
  const [pen, setPen] = useState<Pen>("wall");
  const [madeOf, setMadeOf] = useState<Partial<Record<Pen, string>>>({});
  const [points, setPoints] = useState<Point[]>([]);
  const [mapId, pixel] = [map.id, 1 / camera.zoom];
  const kind = pen === "room" ? "wall" : pen;
  const shapeOf = (from: Point, to: Point): Point[] =>
    pen === "room" ? boxOf(from, to) : [from, to];

  function snap(point: Point): Point {
    if (pen === "erase") return point;
    const lines = [...wallsOf(view, map), ...map.doors].map(({ line }) => line);
    return within(map, snapped(point, lines, map.grid, pixel));
  }

  function draw(from: Point, to: Point): void {
    if (kind === "erase")
      void send({ type: "wall.remove", mapId, from, to, radius: ERASER_PX * pixel });
    else if (apart(from, to) > 0) {
      void send({
        type: "wall.add",
        mapId,
        kind,
        points: shapeOf(from, to),
        cover: madeOf[kind] || undefined,
      });
    }
  }

  function onTap(tapped: Point): void {
    const [from] = points;
    const to = snap(tapped);
    if (from && apart(from, tapped) < ERASER_PX * pixel) return setPoints([]);
    if (from || pen === "erase") draw(from ?? to, to);
    setPoints(pen === "wall" || (!from && pen !== "erase") ? [to] : []);
  }

  function onDraw({ from, to, phase }: Drag): void {
    setPoints(phase === "moving" ? shapeOf(snap(from), snap(to)) : []);
    if (phase === "done") draw(snap(from), snap(to));
  }
  useImperativeHandle(handle, () => ({ onTap, onDraw }));

  return (
    <>
      <Sketch sketch={sketch} points={points} />
      <div ref={intoView} className="flex scroll-mb-2 flex-wrap items-center gap-2 text-sm">
        <Segmented
          hideLabel
          label={t("pen")}
          className="flex-auto"
          options={PENS.map((value) => ({ value, title: t(`pens.${value}`) }))}
          value={pen}
          onChange={(value) => {
            setPen(value);
            setPoints([]);
          }}
        />
        {materials.length > 0 && (
          <SelectField
            hideLabel
            label={t("material")}
            className="flex-1 basis-32"
            disabled={pen === "erase"}
            options={[
              { value: "", title: t("usual") },
              ...materials.map(({ id, name }) => ({ value: id, title: localized(name) })),
            ]}
            value={madeOf[kind] ?? ""}
            onChange={(value) => setMadeOf({ ...madeOf, [kind]: value })}
          />
        )}
      </div>
      <p role="status" className="text-xs text-quiet">
        {t(`hints.${pen}`)}
      </p>
    </>
  );
}
