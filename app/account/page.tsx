import type { Metadata } from "next";
import { getTranslations } from "next-intl/server";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { NoticeSettings } from "@/client/features/notices/notice-settings";
import { DevicesPanel, GmsPanel } from "@/client/features/people/account/link-panels";
import { LeavingPanel } from "@/client/features/people/account/leaving-panel";
import { NamePanel, PasswordPanel } from "@/client/features/people/account/sign-in-panels";
import { SitePage } from "@/client/kit/site/site-page";
import { api } from "@/client/api/bridge";
import { Panel } from "@/client/ui/card";

export async function generateMetadata(): Promise<Metadata> {
  const t = await getTranslations("people.account");
  return { title: t("title") };
}

export default async function AccountPage(): Promise<ReactNode> {
  const t = await getTranslations("people.account");
  const me = await (await api()).account.me();
  if (!me) redirect("/sign-in?next=/account");
  return (
    <SitePage
      width="column"
      eyebrow={t("title")}
      title={me.name}
      text={me.login === null ? t("guest") : t("signedInAs", { login: me.login })}
    >
      <DevicesPanel />
      <Panel title={(await getTranslations("notices"))("title")}>
        <NoticeSettings />
      </Panel>
      {me.rank === "owner" && <GmsPanel />}
      <PasswordPanel guest={me.login === null} />
      <NamePanel name={me.name} />
      <LeavingPanel guest={me.login === null} owner={me.rank === "owner"} />
    </SitePage>
  );
}
