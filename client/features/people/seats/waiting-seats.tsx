import { X } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { useCampaign, useFromView } from "@/client/kit/hooks";
import { Button, IconButton } from "@/client/ui/button";
import { Dialog } from "@/client/ui/dialog";
import { useStored } from "@/client/ui/stored";
import type { Seats } from "@/rules/core/seats/seat";
import { DoorBanner } from "./door-banner";
import { InviteTool } from "./invites";

/** After an import, every seat but the importer's has nobody in it. */
export function WaitingSeats(): ReactNode {
  const t = useTranslations();
  const { id, archived } = useCampaign();
  const [dismissed, setDismissed] = useStored(`${id}:waiting-seats`);
  const [inviting, setInviting] = useState(false);
  const empty = useFromView((view) => view.all<Seats>("seat").filter(({ claimed }) => !claimed));
  if (dismissed || archived) return null;
  const names = empty.map(({ name }) => name).join(", ");
  const gms = empty.some(({ role }) => role === "gm");
  return (
    <>
      <DoorBanner>
        <p className="min-w-48 flex-1">
          <strong className="line-clamp-2">
            {t("people.seats.waiting", { count: empty.length, names })}
          </strong>{" "}
          <span className="text-sm">
            {t("people.seats.waitingText")} {gms && t("people.seats.waitingGmText")}
          </span>
        </p>
        <span className="ml-auto flex gap-1">
          <Button variant="primary" onClick={() => setInviting(true)}>
            {t("people.seats.showLink")}
          </Button>
          <IconButton label={t("people.seats.dismiss")} onClick={() => setDismissed("yes")}>
            <X aria-hidden size={20} />
          </IconButton>
        </span>
      </DoorBanner>
      {inviting && (
        <Dialog title={t("people.invite.title")} onClose={() => setInviting(false)}>
          <InviteTool />
        </Dialog>
      )}
    </>
  );
}
