import { type ReactNode, Suspense } from "react";
import type { GameMap } from "@/rules/core/map/records";
import { useTable, useViewer } from "../hooks";
import { lazily } from "../slots/slots";

const NearDoors = lazily(async () => (await import("./fog/near-doors")).NearDoors);

export function OwnDoors({ map, small }: { map: GameMap; small?: boolean }): ReactNode {
  const { role } = useViewer();
  const { readOnly } = useTable();
  const offered = role === "player" && !readOnly && map.doors.length > 0;
  return <Suspense>{offered && <NearDoors map={map} small={small} />}</Suspense>;
}
