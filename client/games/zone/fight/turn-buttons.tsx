import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { CommandButton } from "@/client/kit/command-button";
import { useViewer } from "@/client/kit/hooks";
import { PinnedActions } from "@/client/ui/pinned-actions";

/** The attack's button with "End turn" beside it, or "End turn" alone. */
export function TurnButtons({
  turnId,
  children,
}: {
  turnId: string;
  children?: ReactNode;
}): ReactNode {
  const t = useTranslations("fight");
  const gm = useViewer().role === "gm";
  return (
    <PinnedActions>
      <div className="flex gap-2 *:first:flex-1">
        {children}
        <CommandButton
          aria-keyshortcuts={gm ? "E" : undefined}
          className="shrink-0"
          variant={children ? "plain" : "primary"}
          size={children ? undefined : "large"}
          command={{ type: "turn.end", turnId }}
        >
          {t("endTurn")}
        </CommandButton>
      </div>
    </PinnedActions>
  );
}
