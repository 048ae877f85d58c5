import { type ReactNode, Suspense } from "react";
import { apart, tokenId, within } from "@/rules/core/map/geometry";
import type { GameMap, Token, Tokens } from "@/rules/core/map/records";
import { useSlots, useView } from "../hooks";
import { Parts } from "../slots/parts";
import { Drawing } from "./drawing";
import { MapWindow } from "./map-window";
import type { Segment } from "./measure";
import { OwnDoors } from "./own-doors";
import { Pieces } from "./pieces";
import { useSight } from "./sight";

const MOST_FRAMED = 4;
/** With nobody to aim at, there is room to move this far each way. */
const METRES_AROUND = 10;

export interface Aiming {
  characterId: string;
  foeIds?: string[];
  targetId?: string | undefined;
  /** Between a character's turns it frames all of these, and nothing on it is moved. */
  watchedIds?: string[];
  /** Called with anyone else whose token is tapped. */
  onTarget?: (characterId: string) => void;
  /** A control of the game's own, over the map. */
  corner?: ReactNode;
}

function LineOfFire({ from, to }: Segment): ReactNode {
  const pixel = 1 / useSight().camera.zoom;
  return (
    <path
      d={`M${from.x} ${from.y}L${to.x} ${to.y}`}
      strokeWidth={1.5 * pixel}
      strokeDasharray={5 * pixel}
      className="stroke-amber-fill"
    />
  );
}

/** It opens on a character, their target and their nearest foes. */
export function AimingWindow(props: Aiming & { map: GameMap }): ReactNode {
  const { map, characterId, foeIds = [], targetId = "", watchedIds, onTarget, corner } = props;
  const view = useView();
  const { mapLayers } = useSlots();
  const tokenOf = (id: string): Token | undefined =>
    view.find<Tokens>("token", tokenId(map.id, id));
  const [own, target] = [tokenOf(characterId), tokenOf(targetId)];
  if (!own) return null;
  const nearest = foeIds
    .flatMap((id) => tokenOf(id) ?? [])
    .sort((a, b) => apart(own, a) - apart(own, b))
    .slice(0, MOST_FRAMED);
  const others = [
    ...(target ? [target] : []),
    ...nearest,
    ...(watchedIds ?? []).flatMap((id) => tokenOf(id) ?? []),
  ].filter((token) => token !== own);
  const reach = map.scale ? METRES_AROUND / map.scale : map.width / 4;
  const around = [-reach, reach].map((by) => within(map, { x: own.x + by, y: own.y + by / 2 }));
  return (
    <MapWindow
      small
      map={map}
      className="h-full"
      focus={[own, ...(others.length > 0 ? others : around)]}
      corner={
        <>
          <Suspense>{corner}</Suspense>
          <OwnDoors map={map} small />
        </>
      }
    >
      <Drawing>
        <Parts of={mapLayers} props={{ mapId: map.id, selectedId: null }} />
        {target && <LineOfFire from={own} to={target} />}
      </Drawing>
      <Pieces
        selectedId={targetId}
        onSelect={
          watchedIds ? undefined : (id) => id !== characterId && tokenOf(id) && onTarget?.(id)
        }
      />
    </MapWindow>
  );
}
