"use client";

import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import type { KnockStatus } from "@/client/api/outputs";
import { SitePage } from "@/client/kit/site/site-page";
import { LinkButton } from "@/client/ui/button";
import { Knock } from "./knock";
import { useGuest } from "./use-guest";

interface ComeBackProps {
  campaignId: string;
  /** Absent for a browser that is not signed in. */
  knock: KnockStatus | undefined;
}

/** A knock at a table's own address, which says nothing of the table, not even its name. */
export function ComeBack({ campaignId, knock }: ComeBackProps): ReactNode {
  const t = useTranslations("people");
  const door = { campaignId };
  const asGuest = useGuest(door, knock !== undefined);
  const [status, setStatus] = useState(knock);
  return (
    <SitePage title={t("join.welcomeBack")}>
      <Knock {...{ door, campaignId, status, asGuest }} seats={null} onStatus={setStatus}>
        <LinkButton variant="ghost" href={`/sign-in?next=/c/${campaignId}`} prefetch={false}>
          {t("join.haveAccount")}
        </LinkButton>
      </Knock>
    </SitePage>
  );
}
