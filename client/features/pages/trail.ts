import { useMemo } from "react";
import { parsed } from "@/client/connection/storage";
import { useSeatKey } from "@/client/kit/drafts";
import { useFromView, useTable } from "@/client/kit/hooks";
import { pageOfScene } from "@/client/kit/pages/middle";
import { readStored, useStored, writeStored } from "@/client/ui/stored";
import { isObject } from "@/rules/core/json";
import type { Pages } from "@/rules/core/pages/page";

const LONGEST = 20;

/** With no page it is the contents. */
export interface Stop {
  pageId: string | null;
  /** A heading, or a clue's title, to scroll to. */
  place?: string | null;
}

/** The pages that this device has been through, at one scene's desk or in Prep. */
export interface Trail {
  stops: Stop[];
  go: (stop: Stop) => void;
  back: () => void;
  /** Goes to a page that it has not been to, and tells nobody. */
  join: (pageId: string) => void;
}

function stopsIn(text: string | null): Stop[] {
  const stops = parsed(text);
  return (Array.isArray(stops) ? stops : []).filter(isObject).map(({ pageId, place }) => ({
    pageId: typeof pageId === "string" ? pageId : null,
    place: typeof place === "string" ? place : null,
  }));
}

/** At the desk a page becomes the scene's own, unless it is only about someone or something. */
export function useTrail(where: "desk" | "prep"): Trail {
  const { store, send } = useTable();
  const sceneId = useFromView((view) => view.sceneId);
  const key = `${useSeatKey()}:pages:${where === "desk" ? sceneId : where}`;
  const [text] = useStored(key);
  return useMemo(() => {
    const now = (): Stop[] => stopsIn(readStored(key));
    const keep = (stops: Stop[]): void => writeStored(key, JSON.stringify(stops.slice(-LONGEST)));
    function arrive(stops: Stop[]): void {
      keep(stops);
      const { view, campaign, link } = store.getState();
      const page = view.find<Pages>("page", stops.at(-1)?.pageId ?? "");
      if (where !== "desk" || campaign.archived || link === "offline") return;
      if (page && !page.subject && !page.handoutId && page.id !== pageOfScene(view))
        void send({ type: "page.open", pageId: page.id });
    }
    return {
      stops: stopsIn(text),
      go: (stop) => arrive([...now(), stop]),
      back: () => arrive(now().slice(0, -1)),
      join(pageId) {
        if (!now().some((stop) => stop.pageId === pageId)) keep([...now(), { pageId }]);
      },
    };
  }, [key, text, store, send, where]);
}
