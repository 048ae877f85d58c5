"use client";

import { Plus } from "lucide-react";
import { useTranslations } from "next-intl";
import { useEffect, useState, type ReactNode } from "react";
import { OpenLink } from "@/client/kit/site/open-link";
import { ImportCampaign } from "./transfer/import-campaign";
import { Avatar } from "@/client/ui/avatar";
import { Button, LinkButton } from "@/client/ui/button";
import { Disclosure } from "@/client/ui/disclosure";
import { EmptyState } from "@/client/ui/empty-state";
import type { CampaignSummary, HostDisk, Me, RulesetChoice } from "@/client/api/outputs";
import { renewSession } from "@/client/api/session";
import { SitePage } from "@/client/kit/site/site-page";
import { CampaignCard } from "./campaign-card";
import { Demos } from "./demos";
import { NewCampaignDialog } from "./new-campaign-dialog";
import { useCampaigns } from "./use-campaigns";

interface HomeProps {
  me: Me;
  /** For the owner alone. */
  disk: HostDisk;
  initial: CampaignSummary[];
  rulesets: RulesetChoice[];
}

export function Home({ me, disk, initial, rulesets }: HomeProps): ReactNode {
  const t = useTranslations("people");
  const [campaigns, reload] = useCampaigns(initial);
  const [creating, setCreating] = useState(false);
  const current = campaigns.filter(({ archived }) => !archived);
  const archived = campaigns.filter((campaign) => campaign.archived);
  useEffect(renewSession, []);

  function grid(shown: CampaignSummary[]): ReactNode {
    return (
      <ul className="grid gap-3 @xl:grid-cols-2 @4xl:grid-cols-3">
        {shown.map((campaign) => (
          <CampaignCard key={campaign.id} campaign={campaign} onChanged={reload} />
        ))}
      </ul>
    );
  }

  return (
    <SitePage
      width="wide"
      title={t("home.title")}
      nav={
        <LinkButton
          href="/account"
          prefetch={false}
          variant="ghost"
          aria-label={t("home.account", { name: me.name })}
        >
          <Avatar name={me.name} size="small" />
          <span className="hidden max-w-40 truncate sm:block">{me.name}</span>
        </LinkButton>
      }
      actions={
        me.mayCreate && (
          <>
            <ImportCampaign />
            <Button variant="primary" onClick={() => setCreating(true)}>
              <Plus aria-hidden size={18} />
              {t("home.create")}
            </Button>
          </>
        )
      }
    >
      {disk && disk.state !== "fine" && (
        <p role="alert" className="rounded-xl border border-harm px-4 py-3 wrap-anywhere text-harm">
          {t("home.disk", disk)}
        </p>
      )}
      {current.length > 0 ? (
        grid(current)
      ) : (
        <EmptyState
          title={t("home.empty")}
          hint={t(me.mayCreate ? "home.emptyGm" : "home.emptyPlayer")}
        />
      )}
      {archived.length > 0 && (
        <Disclosure summary={t("home.archived", { count: archived.length })}>
          {grid(archived)}
        </Disclosure>
      )}
      <Disclosure summary={t("paste.title")} className="max-w-sm">
        <OpenLink />
      </Disclosure>
      {me.mayCreate && <Demos rulesets={rulesets} />}
      {creating && <NewCampaignDialog rulesets={rulesets} onClose={() => setCreating(false)} />}
    </SitePage>
  );
}
