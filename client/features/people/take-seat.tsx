"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { api } from "@/client/api/client";
import type { InvitePreview } from "@/client/api/outputs";
import { Form } from "@/client/kit/site/form";
import { SitePage } from "@/client/kit/site/site-page";
import { LinkButton } from "@/client/ui/button";
import { Card } from "@/client/ui/card";
import { signOthersOut } from "./account/staying";
import { useGuest } from "./use-guest";

interface TakeSeatProps {
  token: string;
  invite: InvitePreview;
  seatName: string;
  signedIn: boolean;
}

/** A link to one seat. */
export function TakeSeat({ token, invite, seatName, signedIn }: TakeSeatProps): ReactNode {
  const t = useTranslations("people");
  const asGuest = useGuest({ token }, signedIn);
  const { campaignId, campaignName, seatHasPassword, leaves } = invite;

  async function take(): Promise<void> {
    await asGuest(seatName);
    await api.invite.accept.mutate({ token, leave: leaves !== null });
    location.replace(`/c/${campaignId}`);
  }

  if (invite.standing === "own-seat") {
    return (
      <SitePage eyebrow={campaignName} title={t("join.ownSeat")} text={t("join.ownSeatText")}>
        <Form
          leaves
          action={t("account.signOutOthers")}
          onSubmit={() => signOthersOut().then(take)}
        />
        <LinkButton href={`/c/${campaignId}`} prefetch={false}>
          {t("join.toTable")}
        </LinkButton>
      </SitePage>
    );
  }

  return (
    <SitePage
      eyebrow={t("join.welcomeBack")}
      title={campaignName}
      text={t("join.seatText", { name: seatName })}
    >
      {leaves !== null && <Card tone="amber">{t("join.leavesText", { name: leaves })}</Card>}
      {seatHasPassword && <Card tone="amber">{t("join.passwordText")}</Card>}
      {(!signedIn || seatHasPassword) && (
        <LinkButton
          {...(seatHasPassword ? { variant: "primary", size: "large" } : { variant: "ghost" })}
          className={seatHasPassword ? undefined : "order-last"}
          href={`/sign-in?next=/join/${token}`}
          prefetch={false}
        >
          {t("join.haveAccount")}
        </LinkButton>
      )}
      <Form
        leaves
        variant={seatHasPassword ? "plain" : "primary"}
        action={t("join.reclaim")}
        onSubmit={take}
      />
    </SitePage>
  );
}
