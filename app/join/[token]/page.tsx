import type { Metadata } from "next";
import { getLocale, getTranslations } from "next-intl/server";
import { redirect } from "next/navigation";
import { cache, type ReactNode } from "react";
import { attempt } from "@/client/api/attempt";
import { TakeSeat } from "@/client/features/people/lazy-take-seat";
import { RefusedPage } from "@/client/kit/site/refused-page";
import { api, currentAccount, requestOrigin, tableFiles } from "@/client/api/bridge";
import { Join } from "@/client/features/people/join";

interface Props {
  params: Promise<{ token: string }>;
}

const preview = cache(async (token: string) => attempt((await api()).invite.preview({ token })));

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const t = await getTranslations("people");
  const invite = await preview((await params).token);
  const robots = { index: false };
  if ("refusal" in invite) return { title: t("closedDoor"), robots };
  const { campaignName: title, role } = invite.value;
  // A messenger shows this to everyone in the chat, so it holds no picture of the campaign's own.
  const images = { url: `${await requestOrigin()}/invite.png`, width: 1200, height: 630 };
  const description = t("join.eyebrow", { role });
  return { title, robots, openGraph: { title, description, type: "website", images } };
}

export default async function JoinPage({ params }: Props): Promise<ReactNode> {
  const { token } = await params;
  const invite = await preview(token);
  if ("refusal" in invite) return <RefusedPage refusal={invite.refusal} />;
  const { standing, campaignId, seatName, ruleset } = invite.value;
  if (standing === "seated") redirect(`/c/${campaignId}`);
  const account = await currentAccount();
  const link = { token, invite: invite.value };
  if (seatName !== null) return <TakeSeat {...link} seatName={seatName} signedIn={!!account} />;
  const knock = account ? await (await api()).knock.status({ campaignId }) : undefined;
  const files = tableFiles(await getLocale(), ruleset);
  return <Join {...link} knownName={account?.name} knock={knock} tableFiles={files} />;
}
