import type { Metadata } from "next";
import { getTranslations } from "next-intl/server";
import { redirect } from "next/navigation";
import { cache, type ReactNode } from "react";
import { attempt } from "@/client/api/attempt";
import { RefusedPage } from "@/client/kit/site/refused-page";
import { api, currentAccount } from "@/client/api/bridge";
import { Join } from "@/client/features/people/join";

interface Props {
  params: Promise<{ token: string }>;
}

const preview = cache(async (token: string) => attempt((await api()).invite.preview({ token })));

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const t = await getTranslations("people");
  const invite = await preview((await params).token);
  return {
    title: "value" in invite ? invite.value.campaignName : t("closedDoor"),
    robots: { index: false },
  };
}

export default async function JoinPage({ params }: Props): Promise<ReactNode> {
  const { token } = await params;
  const invite = await preview(token);
  if ("refusal" in invite) return <RefusedPage refusal={invite.refusal} />;
  const { standing, campaignId } = invite.value;
  if (standing === "seated") redirect(`/c/${campaignId}`);
  return <Join token={token} invite={invite.value} knownName={(await currentAccount())?.name} />;
}
