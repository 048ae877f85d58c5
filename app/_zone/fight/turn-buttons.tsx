import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useCommand } from "@/app/_table/hooks";
import { Actions, Button } from "@/app/_ui/button";

/** The attack's button with "End turn" beside it, or "End turn" alone. */
export function TurnButtons({
  turnId,
  children,
}: {
  turnId: string;
  children?: ReactNode;
}): ReactNode {
  const t = useTranslations("fight");
  const { send, busy } = useCommand();
  return (
    <Actions className="sticky -bottom-4 z-1 -mx-1 -mb-3 bg-ground px-1 pb-3">
      <div className="flex gap-2 *:first:flex-1">
        {children}
        <Button
          variant={children ? "plain" : "primary"}
          size={children ? undefined : "large"}
          busy={busy}
          onClick={() => void send({ type: "turn.end", turnId })}
        >
          {t("endTurn")}
        </Button>
      </div>
    </Actions>
  );
}
