import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Button } from "@/client/ui/button";
import type { Seats } from "@/rules/core/seats/seat";
import type { View } from "@/rules/core/view";
import { useCampaign, useFromView, useSlots } from "@/client/kit/hooks";
import { useTools } from "@/client/kit/slots/tools";

export function hasPlayers(view: View): boolean {
  return view
    .all<Seats>("seat")
    .some(({ role, status }) => role === "player" && status === "active");
}

/** A phone's header has no room for Invite, so it stands here until somebody has joined. */
export function NoPlayers({ hidden }: { hidden: boolean }): ReactNode {
  const t = useTranslations("desk");
  const { archived } = useCampaign();
  const joined = useFromView(hasPlayers);
  const { items, dialog } = useTools(
    useSlots().tools.filter(({ id }) => id === "invite"),
    {},
  );
  return (
    <>
      {!joined && !archived && !hidden && (
        <div className="flex items-center justify-between gap-2 wide:hidden">
          <p className="text-sm text-quiet">{t("noParty")}</p>
          {items.map(({ tool, label, onSelect }) => (
            <Button key={tool.id} onClick={onSelect}>
              {label}
            </Button>
          ))}
        </div>
      )}
      {dialog}
    </>
  );
}
