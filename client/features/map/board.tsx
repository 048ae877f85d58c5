import { useTranslations } from "next-intl";
import { type ReactNode, Suspense, useRef, useState } from "react";
import { useSlots, useTable, useView } from "@/client/kit/hooks";
import { Parts } from "@/client/kit/slots/parts";
import { apart, rounded, tokenId } from "@/rules/core/map/geometry";
import type { GameMap, Pins, Tokens } from "@/rules/core/map/records";
import { Bench } from "@/client/kit/map/bench";
import { Drawing } from "@/client/kit/map/drawing";
import { MapWindow } from "@/client/kit/map/map-window";
import { Measure } from "@/client/kit/map/measure";
import { Pieces } from "@/client/kit/map/pieces";
import { Pings } from "./pings";
import { ToolBar } from "./tool-bar";
import { type Tools, useTools } from "./use-tools";
import { OwnDoors } from "@/client/kit/map/own-doors";
import type { Handlers } from "@/client/kit/map/use-gestures";
import { lazily } from "@/client/kit/slots/slots";

const TokenBar = lazily(async () => (await import("./token-bar")).TokenBar);
const GmFoot = lazily(async () => (await import("./editors/gm-foot")).GmFoot);

/** Under the map: what the tool wants next, or what is selected. */
function Foot({ map, tools }: { map: GameMap; tools: Tools }): ReactNode {
  const t = useTranslations("map");
  const view = useView();
  const { readOnly } = useTable();
  const { tool, line, selectedId } = tools;
  if (tool === "fog" || tool === "walls") return null;
  if (tool !== "move") {
    const metres =
      tool === "ruler" && line ? rounded(apart(line.from, line.to) * (map.scale ?? 0)) : 0;
    return (
      <p role="status" className="text-sm text-quiet">
        {metres > 0 ? t("measured", { metres }) : t(`hints.${tool}`)}
      </p>
    );
  }
  const token = view.find<Tokens>("token", tokenId(map.id, selectedId ?? ""));
  const pin = view.find<Pins>("pin", selectedId ?? "");
  const gm = view.viewer.role === "gm";
  if (token) return <TokenBar token={token} />;
  return (
    <>
      {pin && !gm && <p className="font-bold">{pin.label}</p>}
      {!readOnly && !gm && <Bench />}
      <p className="text-xs text-quiet not-only:hidden">
        {t("hints.move")} {map.doors.length > 0 && t("door.hint", { role: view.viewer.role })}
      </p>
    </>
  );
}

interface BoardProps {
  map: GameMap;
  /** The window's height. */
  className: string;
  /** Shares the tools' row, where there is room. */
  head?: ReactNode;
}

/** A map with its tools, at the table and in Prep. Give it the map's id as its key. */
export function Board({ map, className, head }: BoardProps): ReactNode {
  const { viewer } = useView();
  const { mapLayers } = useSlots();
  const editor = useRef<Handlers>(null);
  const tools = useTools(
    map.id,
    viewer.role === "gm" && map.scale === null ? "scale" : "move",
    editor,
  );
  const [sketch, setSketch] = useState<SVGGElement | null>(null);
  const [asPlayer, setAsPlayer] = useState(false);
  const { tool, line, spot, selectedId, select, onTap, onDraw } = tools;
  const foot = <Foot map={map} tools={tools} />;
  const mark = line ?? (spot && { from: spot, to: spot });
  return (
    <>
      <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
        {head}
        <ToolBar map={map} tools={tools} />
      </div>
      <MapWindow
        map={map}
        className={className}
        asPlayer={asPlayer && tool === "fog" && map.fog}
        corner={<OwnDoors map={map} />}
        onTap={onTap}
        onDraw={onDraw}
        foot={
          // It keeps a row's height, so that picking a token up does not resize a fitted map.
          <div className="flex min-h-11 flex-col justify-center gap-2">
            <Suspense>
              {viewer.role === "gm" ? (
                <GmFoot tools={tools} handle={editor} sketch={sketch} onLook={setAsPlayer}>
                  {foot}
                </GmFoot>
              ) : (
                foot
              )}
            </Suspense>
          </div>
        }
      >
        <Drawing>
          <Parts of={mapLayers} props={{ mapId: map.id, selectedId }} />
        </Drawing>
        <Pieces selectedId={selectedId} onSelect={tool === "move" ? select : undefined} />
        <Drawing>
          {mark && <Measure from={mark.from} to={mark.to} />}
          <g ref={setSketch} />
        </Drawing>
        <Pings />
      </MapWindow>
    </>
  );
}
