import { useEffect } from "react";
import { api } from "@/client/api/client";
import { useStored } from "@/client/ui/stored";
import type { ReadMarks } from "@/rules/core/posts/read-marks";
import { useSeatKey } from "../drafts";
import { useFromView, useTable } from "../hooks";
import { parsed } from "@/client/connection/storage";
import { ownScenes } from "@/rules/core/scenes/lookup";

/** Reading is not worth a commit for every entry. */
const SHARE_AFTER_MS = 20_000;

function useSharedMark(): number {
  return useFromView(
    (view) => view.find<ReadMarks>("read-mark", view.viewer.seatId ?? "")?.seq ?? 0,
  );
}

/** Everything up to this commit has been seen, on one of the seat's devices; 0 for a newcomer. */
function useCommonMark(): [number, (text: string) => void] {
  const [own, setOwn] = useStored(`${useSeatKey()}:read`, "0");
  return [Math.max(useSharedMark(), Number(own)), setOwn];
}

/** How far each scene has been read. Only this device knows where that is past the common mark. */
export function useSceneMarks(): [(sceneId: string) => number, (seq: number) => void] {
  const { readOnly, store } = useTable();
  const [common, setCommon] = useCommonMark();
  const [text, setText] = useStored(`${useSeatKey()}:read:scenes`, "{}");
  const marks: Record<string, number> = Object.assign({}, parsed(text));
  const markOf = (sceneId: string): number =>
    readOnly ? Infinity : Math.max(common, marks[sceneId] ?? 0);

  function markRead(seq: number): void {
    const { view, replica, older } = store.getState();
    if (seq <= markOf(view.sceneId)) return;
    const others = ownScenes(view).filter((id) => id !== view.sceneId);
    const whole = older === null || (replica.entries[0]?.seq ?? 0) <= common || common === 0;
    const unread = replica.entries.find(
      ({ sceneId, seq }) => sceneId && others.includes(sceneId) && seq > markOf(sceneId),
    );
    const reached = others.length === 0 || whole ? Math.min(seq, (unread?.seq ?? Infinity) - 1) : 0;
    if (reached > common) setCommon(String(reached));
    const ahead = Object.entries({ ...marks, [view.sceneId]: seq });
    setText(JSON.stringify(Object.fromEntries(ahead.filter(([, mark]) => mark > reached))));
  }
  return [markOf, markRead];
}

/** The last commit whose entries this seat has seen in the log that is on the page. */
export function useReadMark(): [number, (seq: number) => void] {
  const [markOf, markRead] = useSceneMarks();
  return [markOf(useFromView(({ sceneId }) => sceneId)), markRead];
}

/** Tells the server how far this device has read: after a pause, and on leaving. */
export function useSharedReading(): void {
  const { access, readOnly } = useTable();
  const [seq] = useCommonMark();
  const behind = useSharedMark() < seq && !readOnly;
  useEffect(() => {
    if (!behind) return;
    function share(): void {
      const command = { type: "log.read", seq };
      // If this is lost, the device still has the mark and offers it again on its next visit.
      api.table.command
        .mutate({ campaignId: access.campaignId, key: `read-${seq}`, command })
        .catch(() => undefined);
    }
    const timer = setTimeout(share, SHARE_AFTER_MS);
    document.addEventListener("visibilitychange", share);
    return () => {
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", share);
    };
  }, [access, behind, seq]);
}
