import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { api } from "@/client/api/client";
import type { Invite } from "@/client/api/outputs";
import { useCall } from "@/client/api/use-call";
import { useLoad } from "@/client/api/use-load";
import { useCampaign } from "@/client/kit/hooks";
import { ShareLink } from "@/client/kit/site/share-link";
import { Button } from "@/client/ui/button";
import { Card } from "@/client/ui/card";
import { Disclosure } from "@/client/ui/disclosure";
import { EmptyState, Loading } from "@/client/ui/empty-state";
import { ErrorText } from "@/client/ui/fields";
import { InviteSummary } from "./invite-summary";
import { InviteTermsForm } from "./invite-terms-form";
import { Sharing } from "./sharing";

const HOUR_MS = 3_600_000;

export function InviteTool(): ReactNode {
  const t = useTranslations("people.invite");
  const { id, archived } = useCampaign();
  if (archived) return <EmptyState title={t("archived")} hint={t("archivedText")} />;
  return <Invites campaignId={id} />;
}

/** The same terms, down to the time at which it ends. */
function renew(campaignId: string, { role, needsApproval, expiresAt }: Invite): Promise<Invite> {
  const expiresInHours =
    expiresAt === null ? undefined : Math.max(1, (expiresAt - Date.now()) / HOUR_MS);
  return api.invite.create.mutate({ campaignId, role, needsApproval, expiresInHours });
}

function Invites({ campaignId }: { campaignId: string }): ReactNode {
  const t = useTranslations("people.invite");
  const { run, busy, error } = useCall();
  const offered = useLoad(`invites ${campaignId}`, () => api.invite.offer.mutate({ campaignId }));
  const [shownId, setShownId] = useState<string>();
  const [making, setMaking] = useState(false);
  if (!offered.data) return offered.error ? <ErrorText>{offered.error}</ErrorText> : <Loading />;

  const invites = offered.data.filter(({ seatId }) => seatId === null);
  // Unasked, it never shows the link for a GM, which could end up in the group's chat.
  const shown =
    shownId === undefined
      ? (invites.find(({ role }) => role === "player") ?? invites.find(({ role }) => role !== "gm"))
      : invites.find(({ id }) => id === shownId);
  const others = invites.filter((invite) => invite !== shown);

  function show(invite?: Invite): void {
    setShownId(invite?.id);
    setMaking(false);
    offered.reload();
  }

  if (making) {
    return (
      <InviteTermsForm campaignId={campaignId} onCreated={show} onCancel={() => setMaking(false)} />
    );
  }
  if (!shown && offered.loading) return <Loading />;
  return (
    <>
      {shown ? (
        <>
          <InviteSummary invite={shown}>
            <Button
              variant="ghost"
              onClick={() =>
                run(async () => {
                  await api.invite.revoke.mutate({ campaignId, inviteId: shown.id });
                  show();
                })
              }
            >
              {t("revoke")}
            </Button>
          </InviteSummary>
          {shown.barred.length > 0 && (
            <Card tone="amber" className="flex flex-col items-start gap-2 text-sm">
              <p className="line-clamp-4">{t("barred", { names: shown.barred.join(", ") })}</p>
              <Button busy={busy} onClick={() => run(() => renew(campaignId, shown).then(show))}>
                {t("renew")}
              </Button>
            </Card>
          )}
          <ShareLink link={shown} />
        </>
      ) : (
        <EmptyState title={t(others.length > 0 ? "onlyGms" : "none")} hint={t("noneText")} />
      )}
      <ErrorText>{error}</ErrorText>
      <Sharing needed={shown?.reach !== "anywhere"} onAddress={offered.reload} />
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
