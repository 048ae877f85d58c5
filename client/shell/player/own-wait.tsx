import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useFromView } from "@/client/kit/hooks";
import { WaitAge } from "@/client/kit/waits/wait-age";
import { useMinute } from "@/client/ui/device";
import { ownWaits } from "@/rules/core/waits/waiting";

/** In live play a move is soon made, and its screen needs the room. */
const LONG_WAIT_MS = 10 * 60_000;

/** Until when the table will wait for this player, or else how long it has. */
export function OwnWait(): ReactNode {
  const t = useTranslations();
  const own = useFromView(ownWaits);
  const now = useMinute() ?? 0;
  const nudged = own.some(({ nudgedAt }) => nudgedAt);
  const [wait] = own.toSorted((a, b) => (a.dueAt ?? Infinity) - (b.dueAt ?? Infinity) || 0);
  if (!wait || !(nudged || wait.dueAt || now - wait.since > LONG_WAIT_MS)) return null;
  const calm = nudged ? "waits.nudged" : "table.yourMove";
  return (
    <p className="text-sm font-medium text-amber">
      {t(wait.remindedAt ? "waits.reminded" : calm)} <WaitAge own wait={wait} />
    </p>
  );
}
