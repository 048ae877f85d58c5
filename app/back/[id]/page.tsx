import type { Metadata } from "next";
import { getTranslations } from "next-intl/server";
import { notFound, redirect } from "next/navigation";
import type { ReactNode } from "react";
import { attempt } from "@/client/api/attempt";
import { api, currentAccount } from "@/client/api/bridge";
import { ComeBack } from "@/client/features/people/come-back";
import { RefusedPage } from "@/client/kit/site/refused-page";

export async function generateMetadata(): Promise<Metadata> {
  const t = await getTranslations("people");
  return { title: t("join.welcomeBack"), robots: { index: false } };
}

export default async function BackPage(props: {
  params: Promise<{ id: string }>;
}): Promise<ReactNode> {
  const { id: campaignId } = await props.params;
  const { knock } = await api();
  const open = await attempt(knock.possible({ campaignId }));
  const asked = (await currentAccount()) ? await attempt(knock.status({ campaignId })) : undefined;
  if ("refusal" in open || (asked && "refusal" in asked)) notFound();
  const standing = asked?.value.standing ?? "outside";
  if (standing === "seated") redirect(`/c/${campaignId}`);
  if (standing === "outside" && !open.value) {
    return <RefusedPage refusal={{ code: "knocks-closed", params: {} }} />;
  }
  return <ComeBack campaignId={campaignId} knock={asked?.value} />;
}
