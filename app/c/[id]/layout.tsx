import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Screens } from "@/client/compose";
import { EarlyLine } from "@/client/connection/line";
import { campaignMetadata, CampaignShell } from "@/client/shell/campaign-shell";

interface Props {
  params: Promise<{ id: string }>;
  children: ReactNode;
}

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  return campaignMetadata({ campaignId: (await params).id });
}

export default async function CampaignLayout({ params, children }: Props): Promise<ReactNode> {
  return (
    <>
      <EarlyLine />
      <CampaignShell sight={{ campaignId: (await params).id }} Screens={Screens}>
        {children}
      </CampaignShell>
    </>
  );
}
