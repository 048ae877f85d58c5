import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Screens } from "@/client/compose";
import { campaignMetadata, CampaignShell } from "@/client/shell/campaign-shell";
import { TableScreen } from "@/client/shell/table-screen";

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
    <CampaignShell sight={{ campaignId: id, viewToken: token }} Screens={Screens}>
      <TableScreen />
    </CampaignShell>
  );
}
