import { Eye, Undo2 } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useImperativeHandle, useRef, useState } from "react";
import { CommandButton } from "@/client/kit/command-button";
import { useCommand, useFromView } from "@/client/kit/hooks";
import type { Drag } from "@/client/kit/map/follow-fingers";
import { useSight } from "@/client/kit/map/sight";
import { IconButton } from "@/client/ui/button";
import { Segmented } from "@/client/ui/choices";
import { Menu } from "@/client/ui/menu";
import type { FogShape } from "@/rules/core/map/fog/painting";
import type { Strokes } from "@/rules/core/map/fog/records";
import { apart, type Point } from "@/rules/core/map/geometry";
import { MOST_POINTS } from "@/rules/core/map/walls/barrier";
import type { Walls } from "@/rules/core/map/walls/records";
import { intoView } from "./into-view";
import { boxOf, type EditorProps, Sketch } from "./sketch";

const SHAPES = ["brush", "rectangle", "room"] as const;
const WAYS = ["reveal", "hide"] as const;
const BRUSH_PX = 40;
/** A tap this near the first corner closes an outline. */
const CLOSING_PX = 14;

/** A long stroke keeps every other point, and so stays one stroke. */
function withPoint(stroke: Point[], point: Point, least: number): Point[] {
  const last = stroke.at(-1);
  if (last && apart(last, point) < least) return stroke;
  const kept = stroke.length < MOST_POINTS ? stroke : stroke.filter((_, index) => index % 2 === 0);
  return [...kept, point];
}

export type FogEditorProps = EditorProps & { onLook: (asPlayer: boolean) => void };

export function FogEditor(props: FogEditorProps): ReactNode {
  const t = useTranslations("map.fog");
  const { id: mapId, fog } = useSight().map;
  if (fog) return <Painter {...props} />;
  return (
    <div className="flex flex-wrap items-center gap-2">
      <CommandButton variant="primary" command={{ type: "map.update", mapId, fog: true }}>
        {t("cover")}
      </CommandButton>
      <p className="flex-1 basis-48 text-sm text-quiet">{t("coverHint")}</p>
    </div>
  );
}

function Painter({ handle, sketch, onLook }: FogEditorProps): ReactNode {
  const t = useTranslations("map.fog");
  const { map, camera, asPlayer } = useSight();
  const { send, busy } = useCommand();
  const mapId = map.id;
  const walled = useFromView((view) => view.find<Walls>("walls", mapId) !== undefined);
  const strokes = useFromView(
    (view) => view.all<Strokes>("fog-strokes").find((each) => each.mapId === mapId)?.count ?? 0,
  );
  const [way, setWay] = useState<(typeof WAYS)[number]>("reveal");
  const [shape, setShape] = useState<(typeof SHAPES)[number]>("brush");
  const [points, setPoints] = useState<Point[]>([]);
  const stroke = useRef<Point[]>([]);
  const radius = BRUSH_PX / 2 / camera.zoom;

  function paint(drawn: FogShape, reveal = way === "reveal"): void {
    setPoints([]);
    void send({ type: "fog.paint", mapId, reveal, shape: drawn });
  }

  function onTap(point: Point, pixel: number): void {
    const [first] = points;
    if (shape === "brush") paint({ brush: [point], radius });
    else if (shape === "room" && walled) paint({ room: point });
    else if (shape === "rectangle" && first) paint({ outline: boxOf(first, point) });
    else if (first && points.length >= 3 && apart(first, point) < CLOSING_PX * pixel)
      paint({ outline: points });
    else setPoints([...points, point].slice(0, MOST_POINTS));
  }

  function onDraw({ from, to, phase }: Drag): void {
    if (shape === "room" && walled) return;
    const begun = stroke.current.length > 0 ? stroke.current : [from];
    const drawn = shape === "rectangle" ? boxOf(from, to) : withPoint(begun, to, radius / 4);
    stroke.current = phase === "moving" ? drawn : [];
    setPoints(stroke.current);
    if (phase !== "done") return;
    if (shape === "brush") paint({ brush: drawn, radius });
    else if (drawn.length >= 3) paint({ outline: drawn });
  }
  useImperativeHandle(handle, () => ({ onTap, onDraw }));

  const update = (change: { fog?: boolean; sight?: boolean }): void =>
    void send({ type: "map.update", mapId, ...change });
  return (
    <>
      <Sketch sketch={sketch} points={points} brush={shape === "brush" ? BRUSH_PX : undefined} />
      <div
        ref={intoView}
        className="flex scroll-mb-2 flex-wrap items-center gap-x-1 gap-y-2 text-sm @lg:gap-x-3"
      >
        <Segmented
          hideLabel
          label={t("way")}
          className="flex-auto"
          options={WAYS.map((value) => ({ value, title: t(`ways.${value}`) }))}
          value={way}
          onChange={setWay}
        />
        <Segmented
          hideLabel
          label={t("shape")}
          className="flex-auto @max-lg:order-last"
          options={SHAPES.map((value) => ({ value, title: t(`shapes.${value}`) }))}
          value={shape}
          onChange={(value) => {
            setShape(value);
            setPoints([]);
          }}
        />
        <div className="flex">
          <IconButton
            label={t("takeBack")}
            disabled={strokes === 0}
            aria-busy={busy || undefined}
            onClick={() => void send({ type: "fog.undo", mapId })}
          >
            <Undo2 aria-hidden size={18} />
          </IconButton>
          <IconButton
            label={t("asPlayer")}
            aria-pressed={asPlayer}
            className="aria-pressed:border-amber aria-pressed:text-amber"
            onClick={() => onLook(!asPlayer)}
          >
            <Eye aria-hidden size={18} />
          </IconButton>
          <Menu
            label={t("more")}
            items={[
              (walled || map.sight) && {
                label: t(map.sight ? "sightOff" : "sightOn"),
                onSelect: () => update({ sight: !map.sight }),
              },
              { label: t("hideAll"), onSelect: () => paint("all", false) },
              { label: t("revealAll"), onSelect: () => paint("all", true) },
              { label: t("remove"), onSelect: () => update({ fog: false }) },
            ]}
          />
        </div>
      </div>
      <p role="status" className="text-xs text-quiet">
        {t(`hints.${shape === "room" && !walled ? "outline" : shape}`)}{" "}
        {(walled || map.sight) && t(map.sight ? "sightIsOn" : "sightIsOff")}
      </p>
    </>
  );
}
