"use client";

import { useTranslations } from "next-intl";
import { useRouter } from "next/navigation";
import { lazy, Suspense, useState, type ReactNode } from "react";
import { api } from "@/client/api/client";
import type { InvitePreview, KnockStatus } from "@/client/api/outputs";
import { useAhead } from "@/client/api/use-ahead";
import { NameField } from "@/client/kit/site/credential-fields";
import { Form, type FieldReader } from "@/client/kit/site/form";
import { SitePage } from "@/client/kit/site/site-page";
import { Button, LinkButton } from "@/client/ui/button";
import { useGuest } from "./use-guest";

const Knock = lazy(async () => ({ default: (await import("./knock")).Knock }));

interface JoinProps {
  token: string;
  invite: InvitePreview;
  /** The name of whoever is already signed in. */
  knownName: string | undefined;
  knock: KnockStatus | undefined;
  /** They download while the player types a name. */
  tableFiles: string[];
}

/** A link that anyone may use: for a newcomer, or for a player in a browser that does not know them. */
export function Join({ token, invite, knownName, knock, tableFiles }: JoinProps): ReactNode {
  const t = useTranslations("people");
  const router = useRouter();
  const asGuest = useGuest({ token }, knownName !== undefined);
  const { campaignId, campaignName, role, needsApproval, returnTo } = invite;
  const seatsWait = returnTo?.some(({ waiting }) => waiting) ?? false;
  const [back, setBack] = useState(seatsWait || knock?.standing === "knocking");
  const [knocked, setKnocked] = useState(knock);
  const [namesake, setNamesake] = useState<string>();
  useAhead(tableFiles);

  async function join(field: FieldReader): Promise<void> {
    const name = field("name").trim();
    const taken = returnTo?.some((seat) => seat.name.toLowerCase() === name.toLowerCase());
    if (taken && name !== namesake) {
      setNamesake(name);
      return setBack(true);
    }
    await asGuest(name);
    await api.invite.accept.mutate({ token, name });
    router.replace(`/c/${campaignId}`);
  }

  if (back) {
    return (
      <SitePage eyebrow={t("join.welcomeBack")} title={campaignName}>
        <Suspense>
          <Knock
            door={{ token }}
            campaignId={campaignId}
            seats={returnTo}
            status={knocked}
            onStatus={setKnocked}
            asGuest={asGuest}
            hint={
              namesake ? t("knock.namesake", { name: namesake }) : seatsWait && t("knock.moved")
            }
          >
            <Button onClick={() => setBack(false)}>{t("knock.new")}</Button>
          </Knock>
        </Suspense>
      </SitePage>
    );
  }

  return (
    <SitePage
      eyebrow={t("join.eyebrow", { role })}
      title={campaignName}
      text={t(needsApproval ? "join.approvalText" : "join.text")}
    >
      <Form leaves action={t(needsApproval ? "join.ask" : "join.action")} onSubmit={join}>
        <NameField
          label={t("name")}
          hint={t("nameHint")}
          initial={namesake ?? knownName}
          autoFocus={knownName === undefined}
        />
      </Form>
      <div className="flex flex-col gap-1">
        {invite.takesKnocks && returnTo?.length !== 0 && (
          <Button onClick={() => setBack(true)}>{t("knock.action")}</Button>
        )}
        {knownName === undefined && (
          <LinkButton variant="ghost" href={`/sign-in?next=/join/${token}`} prefetch={false}>
            {t("join.haveAccount")}
          </LinkButton>
        )}
      </div>
    </SitePage>
  );
}
