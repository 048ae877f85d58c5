import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useTable, useView } from "@/client/kit/hooks";
import { PinForm, ScaleForm } from "@/client/kit/map/forms";
import { GmBench } from "@/client/kit/map/gm-bench";
import { useSight } from "@/client/kit/map/sight";
import { type Point, tokenId } from "@/rules/core/map/geometry";
import type { Pins, Tokens } from "@/rules/core/map/records";
import { touches } from "@/rules/core/map/walls/barrier";
import type { Tools } from "../use-tools";
import { DoorBar } from "./door-bar";
import { FogEditor, type FogEditorProps } from "./fog-editor";
import { WallEditor } from "./wall-editor";

const DOOR_TAP_PX = 14;

interface GmFootProps extends FogEditorProps {
  tools: Tools;
  /** What anyone has under the map. */
  children: ReactNode;
}

/** Under a GM's map: the tool's own form or editor, or what can be done with the selection. */
export function GmFoot({ tools, children, ...editing }: GmFootProps): ReactNode {
  const t = useTranslations("map");
  const view = useView();
  const { readOnly } = useTable();
  const { map } = useSight();
  const { tool, line, spot, selectedId, select } = tools;
  const form = { mapId: map.id, onDone: () => tools.choose("move") };
  if (tool === "scale" && line && !line.open)
    return <ScaleForm {...form} from={line.from} to={line.to} />;
  if (tool === "pin" && spot) return <PinForm {...form} at={spot} />;
  if (tool === "fog") return <FogEditor {...editing} />;
  if (tool === "walls") return <WallEditor {...editing} />;
  if (tool !== "move" || readOnly) return children;

  function selectDoor(point: Point, pixel: number): void {
    select(map.doors.find((each) => touches(each.line, point, DOOR_TAP_PX * pixel))?.id ?? null);
  }
  const pin = view.find<Pins>("pin", selectedId ?? "");
  const door = map.doors.find(({ id }) => id === selectedId);
  const token = view.find<Tokens>("token", tokenId(map.id, selectedId ?? ""));
  return (
    <>
      {door && <DoorBar mapId={map.id} door={door} />}
      {pin && (
        <PinForm key={pin.id} mapId={map.id} at={pin} pin={pin} onDone={() => select(null)} />
      )}
      {!token && map.scale === null && <p className="text-sm text-quiet">{t("unscaled")}</p>}
      <GmBench handle={editing.handle} onTap={selectDoor} folded={Boolean(door ?? token)} />
      {children}
    </>
  );
}
