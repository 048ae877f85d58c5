import { DoorClosed, DoorOpen } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Characters } from "@/rules/core/characters/character";
import type { Point } from "@/rules/core/map/geometry";
import type { GameMap } from "@/rules/core/map/records";
import { pointAlong } from "@/rules/core/map/walls/barrier";
import { doorsInReach } from "@/rules/core/map/walls/reach";
import { CommandButton } from "../../command-button";
import { useSlots, useView } from "../../hooks";

function sideOf(from: Point, to: Point): string {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  if (Math.abs(dx) > Math.abs(dy)) return dx > 0 ? "right" : "left";
  return dy > 0 ? "below" : "above";
}

/** A button for each door that a player's own token stands next to, if that character can act. */
export function NearDoors({
  map,
  small,
}: {
  map: GameMap;
  small?: boolean | undefined;
}): ReactNode {
  const t = useTranslations("map.door");
  const view = useView();
  const { isDown } = useSlots();
  const reached = doorsInReach(view, map).filter(({ token }) => {
    const character = view.find<Characters>("character", token.characterId);
    return character && !isDown?.(character);
  });
  const near = new Map(reached.map((each) => [each.door.id, each]));
  return [...near.values()].map(({ door: { id: doorId, line, open }, token }) => {
    const side = near.size > 1 ? sideOf(token, pointAlong(line, 0.5)) : "only";
    const Icon = open ? DoorClosed : DoorOpen;
    return (
      <CommandButton
        key={doorId}
        className="min-w-11 px-2.5! text-sm"
        command={{ type: "door.set", mapId: map.id, doorId, open: !open }}
      >
        <Icon aria-hidden size={small ? 20 : 16} />
        <span className={small && near.size === 1 ? "sr-only" : undefined}>
          {t(open ? "close" : "open", { side })}
        </span>
      </CommandButton>
    );
  });
}
