import { useEffect } from "react";
import { useSeatKey } from "@/client/kit/drafts";
import { useTable } from "@/client/kit/hooks";
import { readStored, writeStored } from "@/client/ui/stored";
import type { Scenes } from "@/rules/core/scenes/scene";
import type { TableState } from "@/client/connection/state";

/** The desk opens at a notice's scene or the one that it was left at, and turns to one that its GM has just made. */
export function useDeskScene(): void {
  const { store, look } = useTable();
  const key = `${useSeatKey()}:scene`;
  useEffect(() => {
    const linked = new URLSearchParams(location.search).get("scene");
    if (linked) history.replaceState(null, "", location.pathname);
    const last = linked ?? readStored(key);
    const firstSeen = new Map<string, number>();
    function note({ view, replica }: TableState): void {
      for (const { id } of view.all<Scenes>("scene"))
        if (!firstSeen.has(id)) firstSeen.set(id, replica.seq);
    }
    note(store.getState());
    const stop = store.subscribe((now, before) => {
      const { view, echo, late } = now;
      note(now);
      if (view.sceneId !== before.view.sceneId) writeStored(key, view.sceneId);
      if (echo === before.echo || late) return;
      const made = echo?.records.find(({ id }) => firstSeen.get(id) === echo.seq);
      if (made) look(made.id);
    });
    if (last) look(last);
    return stop;
  }, [store, look, key]);
}
