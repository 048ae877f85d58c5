import type { Metadata } from "next";
import { getTranslations } from "next-intl/server";
import { cache, type ReactNode } from "react";
import { Home } from "@/client/features/campaigns/home";
import { homeTitle } from "@/client/features/campaigns/title";
import { Welcome } from "@/client/features/people/welcome";
import { api, currentAccount } from "@/client/api/bridge";

const myCampaigns = cache(async () =>
  (await currentAccount()) ? (await api()).campaign.list() : [],
);

export async function generateMetadata(): Promise<Metadata> {
  const t = await getTranslations();
  return { title: { absolute: homeTitle(await myCampaigns(), t) } };
}

export default async function HomePage(): Promise<ReactNode> {
  const { account, campaign, host } = await api();
  const me = await account.me();
  if (!me) return <Welcome next="/" />;
  const disk = me.rank === "owner" ? await host.disk() : null;
  return (
    <Home me={me} disk={disk} initial={await myCampaigns()} rulesets={await campaign.rulesets()} />
  );
}
