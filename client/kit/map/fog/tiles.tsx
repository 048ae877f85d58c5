import { type ReactNode, useEffect, useState } from "react";
import { cellOf, cornerOf, PATCH } from "@/rules/core/map/fog/cells";
import type { PatchView } from "@/rules/core/map/fog/records";
import { patchesOf } from "@/rules/core/map/walls/lookup";
import { useFromView, useTable } from "../../hooks";
import { useSight } from "../sight";

const RETRY_MS = 1500;
const MOST_RETRIES = 20;
/** Each tile laps its neighbours by this much, or the browser would draw a seam between them. */
const LAP_PX = 0.7;

/** The address changes with the mask and with nothing else, so only a changed tile is fetched. */
function versionOf(known: string): string {
  let hash = 0;
  for (const letter of known) hash = (Math.imul(hash, 31) + letter.charCodeAt(0)) >>> 0;
  return hash.toString(36);
}

function Tile({ patch: { mapId, index, known } }: { patch: PatchView }): ReactNode {
  const { map, camera } = useSight();
  const { campaignId, viewToken, as } = useTable().access;
  const sceneId = useFromView((view) => view.sceneId);
  const [tries, setTries] = useState(0);
  const [failed, setFailed] = useState(false);

  useEffect(() => {
    if (!failed || tries >= MOST_RETRIES) return undefined;
    const timer = setTimeout(
      () => {
        setFailed(false);
        setTries(tries + 1);
      },
      RETRY_MS * (tries + 1),
    );
    return () => clearTimeout(timer);
  }, [failed, tries]);

  const query = new URLSearchParams({
    sceneId,
    v: `${versionOf(known)}-${tries}`,
    ...(viewToken && { viewToken }),
    ...(as && { as }),
  });
  const cell = cellOf(map);
  const [left, top] = [cornerOf(index).x * cell, cornerOf(index).y * cell];
  const side = (room: number): number => Math.min(PATCH * cell + LAP_PX / camera.zoom, room);
  return (
    <img
      alt=""
      src={`/api/campaigns/${campaignId}/maps/${mapId}/tiles/${index}?${query}`}
      className="pointer-events-none absolute max-w-none"
      style={{ left, top, width: side(map.width - left), height: side(map.height - top) }}
      onError={() => setFailed(true)}
    />
  );
}

/** As much of a fogged map's picture as the server lets this seat have. */
export function Tiles(): ReactNode {
  const { id } = useSight().map;
  const patches = useFromView((view) => patchesOf(view, id));
  return patches.map((patch) => <Tile key={patch.id} patch={patch} />);
}
