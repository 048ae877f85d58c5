"use client";

import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { api } from "@/client/api/client";
import { useCall } from "@/client/api/use-call";
import { Button } from "@/client/ui/button";
import { Panel } from "@/client/ui/card";
import { Dialog } from "@/client/ui/dialog";
import { ErrorText } from "@/client/ui/fields";
import { toast } from "@/client/ui/toast";
import type { SharedLink } from "@/client/api/outputs";
import { ShareLink } from "@/client/kit/site/share-link";
import { signOthersOut } from "./staying";
import { VoidedInvites } from "./voided-invites";

interface LinkPanelProps {
  topic: "devices" | "gms";
  issue: () => Promise<SharedLink>;
  /** The label of the button that takes back what such links gave. */
  withdrawal: string | null;
  /** Resolves to how many of the tables' invites went with it. */
  withdraw: () => Promise<number>;
}

function LinkPanel({ topic, issue, withdrawal, withdraw }: LinkPanelProps): ReactNode {
  const t = useTranslations(`people.account.${topic}`);
  const { run, busy, error } = useCall();
  const [link, setLink] = useState<SharedLink>();
  const [voided, setVoided] = useState(0);

  async function takeBack(): Promise<void> {
    setVoided(await withdraw());
    toast(t("withdrawn"), "good");
  }

  return (
    <Panel title={t("title")}>
      <p className="text-sm text-quiet">{t("text")}</p>
      <div className="flex flex-wrap gap-2">
        <Button busy={busy} onClick={() => run(() => issue().then(setLink))}>
          {t("action")}
        </Button>
        {withdrawal && (
          <Button variant="ghost" onClick={() => run(takeBack)}>
            {withdrawal}
          </Button>
        )}
      </div>
      <ErrorText>{error}</ErrorText>
      <VoidedInvites count={voided} />
      {link && (
        <Dialog title={t("action")} onClose={() => setLink(undefined)}>
          <p className="text-sm text-quiet">{t("linkText")}</p>
          <ShareLink link={link} />
        </Dialog>
      )}
    </Panel>
  );
}

/** Signing out closes this device's socket too, so it is not offered at a table. */
export function DevicesPanel({ atTable }: { atTable?: boolean }): ReactNode {
  const t = useTranslations("people.account");
  return (
    <LinkPanel
      topic="devices"
      issue={() => api.account.linkDevice.mutate()}
      withdrawal={atTable ? null : t("signOutOthers")}
      withdraw={signOthersOut}
    />
  );
}

export function GmsPanel(): ReactNode {
  const t = useTranslations("people.account");
  return (
    <LinkPanel
      topic="gms"
      issue={() => api.account.inviteGm.mutate()}
      withdrawal={t("revokeGmInvites")}
      withdraw={() => api.account.revokeGmInvites.mutate().then(() => 0)}
    />
  );
}
