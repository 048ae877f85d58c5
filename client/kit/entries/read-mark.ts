import { useEffect } from "react";
import { api } from "@/client/api/client";
import { useStored } from "@/client/ui/stored";
import type { ReadMarks } from "@/rules/core/posts/read-marks";
import { useSeatKey } from "../drafts";
import { useFromView, useTable } from "../hooks";

/** Reading is not worth a commit for every entry. */
const SHARE_AFTER_MS = 20_000;

function useSharedMark(): number {
  return useFromView(
    (view) => view.find<ReadMarks>("read-mark", view.viewer.seatId ?? "")?.seq ?? 0,
  );
}

/** The last commit whose entries this seat has seen, on any of its devices; 0 for a newcomer. */
export function useReadMark(): [number, (seq: number) => void] {
  const { readOnly } = useTable();
  const [own, setOwn] = useStored(`${useSeatKey()}:read`, "0");
  const mark = Math.max(useSharedMark(), Number(own));
  return readOnly
    ? [Infinity, () => undefined]
    : [mark, (seq) => seq > mark && setOwn(String(seq))];
}

/** Tells the server how far this device has read: after a pause, and on leaving. */
export function useSharedReading(): void {
  const { access, readOnly } = useTable();
  const [seq] = useReadMark();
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
