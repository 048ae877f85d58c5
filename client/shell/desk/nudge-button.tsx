import { Bell, BellRing } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useCommand, useFromView } from "@/client/kit/hooks";
import { IconButton } from "@/client/ui/button";
import { toast } from "@/client/ui/toast";
import type { Seats } from "@/rules/core/seats/seat";
import type { Wait } from "@/rules/core/waits/wait";
import { isFor } from "@/rules/core/waits/waiting";

export function NudgeButton({ wait }: { wait: Wait }): ReactNode {
  const t = useTranslations("waits");
  const { send, busy } = useCommand();
  const seat = useFromView((view) =>
    isFor(view.viewer, wait) ? undefined : view.find<Seats>("seat", wait.seatId ?? ""),
  );
  if (!seat) return null;
  const { name } = seat;
  async function nudge(): Promise<void> {
    if (await send({ type: "wait.nudge", waitId: wait.id })) toast(t("nudgeSent", { name }));
  }
  return (
    <IconButton
      formNoValidate
      className="-mx-1.5"
      label={t("nudge", { name })}
      busy={busy}
      onClick={() => void nudge()}
    >
      {wait.nudgedAt === undefined ? (
        <Bell aria-hidden size={18} />
      ) : (
        <BellRing aria-hidden size={18} className="text-amber" />
      )}
    </IconButton>
  );
}
