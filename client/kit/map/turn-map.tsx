import { clsx } from "clsx";
import { type ReactNode, Suspense } from "react";
import { useWide } from "@/client/ui/device";
import { mapOnTable } from "@/rules/core/map/distance";
import { tokenId } from "@/rules/core/map/geometry";
import type { GameMap, Tokens } from "@/rules/core/map/records";
import { useFromView } from "../hooks";
import { lazily } from "../slots/slots";
import type { Aiming } from "./aiming-window";

const AimingWindow = lazily(async () => (await import("./aiming-window")).AimingWindow);

/** All that the title, one row of targets, the odds and the buttons leave, less a row that is `data-under-map`. */
const IN_A_TURN =
  "h-[clamp(9rem,100dvh-30rem,20rem)] [--rest:24rem] [--row:0rem] has-[~[data-under-map]:not(:empty)]:[--row:3.25rem] short:[--rest:22.5rem] mapped:h-[clamp(9rem,100dvh-var(--rest)-var(--row),32rem)]";

/** The table's map, for one who is on it, on a screen too narrow to have it beside the fight. */
export function useTurnMap(characterId: string): GameMap | undefined {
  const wide = useWide();
  const map = useFromView((view) => {
    const shown = mapOnTable(view);
    return shown && view.find<Tokens>("token", tokenId(shown.id, characterId)) && shown;
  });
  return wide ? undefined : map;
}

export function TurnMap(aiming: Aiming): ReactNode {
  const map = useTurnMap(aiming.characterId);
  return (
    map && (
      <div
        data-turn-map
        className={clsx(
          "shrink-0 rounded-lg bg-sunken",
          aiming.watchedIds ? "h-[30dvh]" : IN_A_TURN,
        )}
      >
        <Suspense>
          <AimingWindow key={map.id} map={map} {...aiming} />
        </Suspense>
      </div>
    )
  );
}
