"use client";

import { useTranslations } from "next-intl";
import { useRouter } from "next/navigation";
import { useRef, type ReactNode } from "react";
import { api } from "@/client/api/client";
import { NameField } from "@/client/kit/site/credential-fields";
import { Form, type FieldReader } from "@/client/kit/site/form";
import type { InvitePreview } from "@/client/api/outputs";
import { signIn } from "@/client/api/session";
import { SitePage } from "@/client/kit/site/site-page";
import { LinkButton } from "@/client/ui/button";

interface JoinProps {
  token: string;
  invite: InvitePreview;
  /** The name of whoever is already signed in. */
  knownName: string | undefined;
}

export function Join({ token, invite, knownName }: JoinProps): ReactNode {
  const t = useTranslations("people");
  const router = useRouter();
  const signedIn = useRef(knownName !== undefined);
  const { campaignName, role, seatName, needsApproval, standing } = invite;

  async function join(field: FieldReader): Promise<void> {
    const name = seatName ?? field("name");
    if (!signedIn.current) await signIn("guest", { name, invite: token });
    signedIn.current = true;
    const { campaignId } = await api.invite.accept.mutate({ token, name });
    router.replace(`/c/${campaignId}`);
  }

  if (standing === "own-seat") {
    return (
      <SitePage eyebrow={campaignName} title={t("join.ownSeat")} text={t("join.ownSeatText")}>
        <Form
          leaves
          action={t("account.signOutOthers")}
          onSubmit={async (field) => {
            await signIn("device", await api.account.signOutEverywhere.mutate());
            await join(field);
          }}
        />
        <LinkButton href={`/c/${invite.campaignId}`} prefetch={false}>
          {t("join.toTable")}
        </LinkButton>
      </SitePage>
    );
  }

  return (
    <SitePage
      eyebrow={seatName === null ? t("join.eyebrow", { role }) : t("join.welcomeBack")}
      title={campaignName}
      text={
        seatName === null
          ? t(needsApproval ? "join.approvalText" : "join.text")
          : t("join.seatText", { name: seatName })
      }
    >
      <Form
        leaves
        action={t(seatName !== null ? "join.reclaim" : needsApproval ? "join.ask" : "join.action")}
        onSubmit={join}
      >
        {seatName === null && (
          <NameField
            label={t("name")}
            hint={t("nameHint")}
            initial={knownName}
            autoFocus={knownName === undefined}
          />
        )}
      </Form>
      {knownName === undefined && (
        <LinkButton variant="ghost" href={`/sign-in?next=/join/${token}`} prefetch={false}>
          {t("join.haveAccount")}
        </LinkButton>
      )}
    </SitePage>
  );
}
