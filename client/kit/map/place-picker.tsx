import type { ReactNode } from "react";
import { useFromView, useSlots } from "../hooks";
import type { Position } from "@/rules/core/map/distance";
import type { Maps } from "@/rules/core/map/records";
import { Parts } from "../slots/parts";
import { Drawing } from "./drawing";
import { MapWindow } from "./map-window";
import { Measure } from "./measure";
import { Ring } from "./ring";
import { Pieces } from "./pieces";

interface PlacePickerProps {
  from: Position;
  value: Position | null | undefined;
  onChange: (place: Position) => void;
  /** Metres to show round the place, such as a blast's. */
  radius?: number;
  /** Metres to show round `from`, such as a move's allowance. */
  reach?: number;
}

/** A tap on the map picks a place, and shows how far it is from another. */
export function PlacePicker({
  from,
  value,
  onChange,
  radius = 0,
  reach = 0,
}: PlacePickerProps): ReactNode {
  const { mapId } = from;
  const map = useFromView((view) => view.find<Maps>("map", mapId));
  const layers = useSlots().mapLayers.filter(({ inPicker }) => inPicker);
  if (!map) return null;
  return (
    <MapWindow
      key={mapId}
      map={map}
      className="h-64"
      onTap={(point) => onChange({ mapId, ...point })}
    >
      <Drawing>
        <Parts of={layers} props={{ mapId, selectedId: null }} />
        <Ring centre={from} metres={reach} ink="good" />
      </Drawing>
      <Pieces />
      {value?.mapId === mapId && (
        <Drawing>
          <Ring centre={value} metres={radius} ink="harm" />
          <Measure from={from} to={value} />
        </Drawing>
      )}
    </MapWindow>
  );
}
