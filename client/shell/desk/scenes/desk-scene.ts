import { useEffect, useEffectEvent } from "react";
import { useSeatKey } from "@/client/kit/drafts";
import { useReadMark } from "@/client/kit/entries/read-mark";
import { useTable } from "@/client/kit/hooks";
import { readStored, writeStored } from "@/client/ui/stored";
import type { Scenes } from "@/rules/core/scenes/scene";
import { logOf, type TableState } from "@/client/connection/state";

/** The desk opens at a notice's scene or the one that it was left at, and turns to one that its GM has just made. */
export function DeskScene(): null {
  const { store, look } = useTable();
  const key = `${useSeatKey()}:scene`;
  const [mark, markRead] = useReadMark();
  /** That people left for the new scene is no news to the GM who sent them, drawn yet or not. */
  const turnTo = useEffectEvent((sceneId: string, madeAt: number) => {
    const missed = logOf(store.getState()).some(({ seq }) => seq > mark && seq < madeAt);
    if (!missed) markRead(madeAt);
    look(sceneId);
  });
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
      if (echo && made) turnTo(made.id, echo.seq);
    });
    if (last) look(last);
    return stop;
  }, [store, look, key]);
  return null;
}
