import { getTranslations } from "next-intl/server";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { attempt } from "@/app/_people/attempt";
import { RefusedPage } from "@/app/_people/refused-page";
import { SitePage } from "@/app/_people/site-page";
import { api, currentAccount } from "@/app/_server/bridge";
import { DeviceForm } from "./device-form";

/** It takes a tap, so that a chat app that fetches the link for a preview does not use it up. */
export default async function DevicePage(props: {
  params: Promise<{ token: string }>;
}): Promise<ReactNode> {
  const t = await getTranslations("people.device");
  const { token } = await props.params;
  const link = await attempt((await api()).account.previewDevice({ token }));
  if ("refusal" in link) return <RefusedPage refusal={link.refusal} />;
  if (link.value.signedIn) redirect("/");
  const other = await currentAccount();
  return (
    <SitePage
      eyebrow={t("eyebrow")}
      title={link.value.name}
      text={other ? t("replaces", { name: other.name }) : t("text")}
    >
      <DeviceForm token={token} />
    </SitePage>
  );
}
