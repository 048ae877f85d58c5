import type { ReactNode } from "react";
import { Screens } from "@/client/compose";
import { CampaignShell } from "@/client/shell/campaign-shell";
import { TableScreen } from "@/client/shell/table-screen";

export default async function SeatViewPage({
  params,
}: {
  params: Promise<{ id: string; seat: string }>;
}): Promise<ReactNode> {
  const { id, seat } = await params;
  return (
    <CampaignShell sight={{ campaignId: id, as: seat }} Screens={Screens}>
      <TableScreen />
    </CampaignShell>
  );
}
