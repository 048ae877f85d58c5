import { useEffect, useEffectEvent } from "react";
import { useStored } from "@/client/ui/stored";
import { mapOnTable } from "@/rules/core/map/distance";
import type { Pages } from "@/rules/core/pages/page";
import { fold } from "@/rules/core/pages/paths";
import type { Bookmarks } from "@/rules/core/pages/playing";
import type { Scenes } from "@/rules/core/scenes/scene";
import type { View } from "@/rules/core/view";
import { useSeatKey } from "../drafts";
import { useFromView, useSlots } from "../hooks";
import { useApplicable } from "../slots/parts";

const ASKED = "shirma:read";

/** The id of the page that was last opened in this scene, or else of one that has its name. */
export function pageOfScene(view: View): string | undefined {
  const marked = view.find<Bookmarks>("bookmark", view.sceneId)?.pageId;
  const name = fold(view.find<Scenes>("scene", view.sceneId)?.name ?? "");
  if (marked !== undefined || name === "") return marked;
  return view.all<Pages>("page").find(({ title }) => fold(title) === name)?.id;
}

/**
 * Whether the middle of the desk is the page. A fight or a map takes it when it comes, and the
 * GM's own choice holds until the next such change.
 */
export function useReading(): [reading: boolean, read: (reading: boolean) => void] {
  const claims = useApplicable(useSlots().scene, {}).filter(
    ({ place, central }) => central || place === "stage",
  );
  const { sceneId, mapId, hasPage, over } = useFromView((view) => ({
    sceneId: view.sceneId,
    mapId: mapOnTable(view)?.id,
    over: view.find<Bookmarks>("bookmark", view.sceneId)?.over,
    hasPage: pageOfScene(view) !== undefined,
  }));
  const occasion = [mapId, ...claims.map(({ id }) => id)].join();
  const [choice, choose] = useStored(`${useSeatKey()}:middle:${sceneId}`);
  const [chosen, when] = choice.split(" ");
  const usual = hasPage && claims.every(({ id }) => id === "map" && over === mapId);
  useEffect(() => {
    if (when !== undefined && when !== occasion) choose("");
  }, [when, occasion, choose]);
  return [
    when === occasion ? chosen === "page" : usual,
    (reading) => {
      choose(`${reading ? "page" : "scene"} ${occasion}`);
      if (reading) dispatchEvent(new Event(ASKED));
    },
  ];
}

/** For a desk that may have the page behind a tab. */
export function useAskedToRead(showPage: () => void): void {
  const onAsked = useEffectEvent(showPage);
  useEffect(() => {
    const listener = (): void => onAsked();
    addEventListener(ASKED, listener);
    return () => removeEventListener(ASKED, listener);
  }, []);
}
