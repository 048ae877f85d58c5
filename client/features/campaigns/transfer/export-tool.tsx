import type { ReactNode } from "react";
import { useCampaign } from "@/client/kit/hooks";
import { ExportCampaign } from "./export-campaign";

export function ExportTool(): ReactNode {
  return <ExportCampaign campaign={useCampaign()} />;
}
