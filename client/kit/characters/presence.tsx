import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useMinute } from "@/client/ui/device";
import { useTableState } from "../hooks";

const MINUTE_MS = 60_000;

/** "● online" or "○ away 4 min". */
export function SeatPresence({ seatId }: { seatId: string }): ReactNode {
  const t = useTranslations("table.presence");
  const now = useMinute();
  const presence = useTableState((state) => state.presence.find((each) => each.seatId === seatId));

  function away(): string {
    if (!presence?.lastSeen || now === null) return t("away");
    const minutes = Math.floor((now - presence.lastSeen) / MINUTE_MS);
    if (minutes < 1) return t("away");
    if (minutes < 60) return t("minutes", { count: minutes });
    const hours = Math.floor(minutes / 60);
    return hours < 48 ? t("hours", { count: hours }) : t("days", { count: Math.floor(hours / 24) });
  }

  return (
    <span className="whitespace-nowrap">
      <span
        aria-hidden
        className={`mr-1 inline-block size-1.5 rounded-full align-middle ${presence?.online ? "bg-good" : "border border-quiet"}`}
      />
      {presence?.online ? t("online") : away()}
    </span>
  );
}
