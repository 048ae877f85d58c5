import { getTranslations } from "next-intl/server";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { attempt } from "@/client/api/attempt";
import { RefusedPage } from "@/client/kit/site/refused-page";
import { SitePage } from "@/client/kit/site/site-page";
import { api, currentAccount } from "@/client/api/bridge";
import { DeviceForm } from "@/client/features/people/device-form";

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
