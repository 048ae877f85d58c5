import { useTranslations } from "next-intl";
import { type ReactNode, type Ref, useImperativeHandle, useRef } from "react";
import type { Token } from "@/rules/core/map/records";
import { barriersOf } from "@/rules/core/map/walls/lookup";
import { canWalk, isBarred } from "@/rules/core/map/walls/route";
import { useSlots, useView } from "../../hooks";
import type { Pricing } from "../../slots/slots";
import type { Way } from "../piece";
import { useSight } from "../sight";
import { Path } from "./path";
import { carriedOn } from "./trail";

/** Draws nothing, and tells a player's token of the walls in its way and of what a step costs. */
export function Walker({ token, handle }: { token: Token; handle: Ref<Way> }): ReactNode {
  const t = useTranslations("refusal");
  const view = useView();
  const { map } = useSight();
  const { movePrice } = useSlots();
  const pricing = useRef<Pricing>(null);
  const { mapId, characterId } = token;

  useImperativeHandle(handle, () => ({
    carry(trail, point) {
      const barriers = barriersOf(view, map);
      return carriedOn(trail, point, (from, to) => isBarred(barriers, from, to));
    },
    hold(points) {
      const price = pricing.current?.({ mapId, characterId, points });
      const refusal = canWalk(view, map, points) ? price?.refusal : t("no-way-through");
      return { ...price, points, refusal, Line: Path };
    },
  }));
  return (
    movePrice?.when(view) && <movePrice.Component characterId={characterId} handle={pricing} />
  );
}
