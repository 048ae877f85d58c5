import type { Metadata } from "next";
import type { ReactNode } from "react";
import { campaignMetadata, CampaignShell } from "@/app/_table/campaign-shell";
import { TableScreen } from "@/app/_table/table-screen";

interface Props {
  params: Promise<{ id: string; token: string }>;
}

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const { id, token } = await params;
  return { ...(await campaignMetadata({ campaignId: id, viewToken: token })), robots: "noindex" };
}

export default async function TableViewPage({ params }: Props): Promise<ReactNode> {
  const { id, token } = await params;
  return (
    <CampaignShell sight={{ campaignId: id, viewToken: token }}>
      <TableScreen />
    </CampaignShell>
  );
}
