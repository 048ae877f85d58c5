import type { Metadata } from "next";
import { getTranslations } from "next-intl/server";
import { notFound, redirect } from "next/navigation";
import type { ReactNode } from "react";
import { attempt } from "@/client/api/attempt";
import { api, currentAccount } from "@/client/api/bridge";
import { ComeBack } from "@/client/features/people/come-back";

export async function generateMetadata(): Promise<Metadata> {
  const t = await getTranslations("people");
  return { title: t("join.welcomeBack"), robots: { index: false } };
}

export default async function BackPage(props: {
  params: Promise<{ id: string }>;
}): Promise<ReactNode> {
  const { id: campaignId } = await props.params;
  if (!(await currentAccount())) return <ComeBack campaignId={campaignId} knock={undefined} />;
  const knock = await attempt((await api()).knock.status({ campaignId }));
  if ("refusal" in knock) notFound();
  if (knock.value.standing === "seated") redirect(`/c/${campaignId}`);
  return <ComeBack campaignId={campaignId} knock={knock.value} />;
}
