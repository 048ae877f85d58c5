import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { api } from "@/client/api/client";
import { useCall } from "@/client/api/use-call";
import { useLoad } from "@/client/api/use-load";
import { useCampaign } from "@/client/kit/hooks";
import { Button } from "@/client/ui/button";
import { Disclosure } from "@/client/ui/disclosure";
import { EmptyState, Loading } from "@/client/ui/empty-state";
import { ErrorText } from "@/client/ui/fields";
import type { Invite } from "@/client/api/outputs";
import { InviteSummary } from "./invite-summary";
import { InviteTermsForm } from "./invite-terms-form";
import { ShareLink } from "@/client/kit/site/share-link";

/** A table with no open link gets one at once, so inviting takes no choices. */
async function openInvites(campaignId: string): Promise<Invite[]> {
  const invites = (await api.invite.list.query({ campaignId })).filter(({ seatId }) => !seatId);
  return invites.length > 0 ? invites : [await api.invite.create.mutate({ campaignId })];
}

export function InviteTool(): ReactNode {
  const campaignId = useCampaign().id;
  const { data, error } = useLoad(campaignId, () => openInvites(campaignId));
  if (error) return <ErrorText>{error}</ErrorText>;
  return data ? <Invites campaignId={campaignId} initial={data} /> : <Loading />;
}

function Invites({ campaignId, initial }: { campaignId: string; initial: Invite[] }): ReactNode {
  const t = useTranslations("people.invite");
  const { run, error } = useCall();
  const [invites, setInvites] = useState(initial);
  const [shownId, setShownId] = useState(initial.find(({ role }) => role === "player")?.id);
  const [making, setMaking] = useState(false);
  const shown = invites.find(({ id }) => id === shownId) ?? invites[0];
  const others = invites.filter((invite) => invite !== shown);

  async function revoke(inviteId: string): Promise<void> {
    await api.invite.revoke.mutate({ campaignId, inviteId });
    setInvites((all) => all.filter(({ id }) => id !== inviteId));
  }

  function created(invite: Invite): void {
    setInvites((all) => [invite, ...all]);
    setShownId(invite.id);
    setMaking(false);
  }

  if (making)
    return (
      <InviteTermsForm
        campaignId={campaignId}
        onCreated={created}
        onCancel={() => setMaking(false)}
      />
    );
  return (
    <>
      {shown ? (
        <>
          <InviteSummary invite={shown}>
            <Button variant="ghost" onClick={() => run(() => revoke(shown.id))}>
              {t("revoke")}
            </Button>
          </InviteSummary>
          <ShareLink link={shown} />
        </>
      ) : (
        <EmptyState title={t("none")} hint={t("noneText")} />
      )}
      <ErrorText>{error}</ErrorText>
      <Button onClick={() => setMaking(true)}>{t("another")}</Button>
      {others.length > 0 && (
        <Disclosure summary={t("others", { count: others.length })}>
          {others.map((invite) => (
            <InviteSummary key={invite.id} invite={invite}>
              <Button onClick={() => setShownId(invite.id)}>{t("show")}</Button>
            </InviteSummary>
          ))}
        </Disclosure>
      )}
    </>
  );
}
