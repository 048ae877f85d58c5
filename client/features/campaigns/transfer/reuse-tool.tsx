import type { ReactNode } from "react";
import { useCampaign } from "@/client/kit/hooks";
import { ReusePrep } from "./reuse-prep";

export function ReuseTool(): ReactNode {
  return <ReusePrep campaign={useCampaign()} />;
}
