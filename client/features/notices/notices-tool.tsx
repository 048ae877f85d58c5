import type { ReactNode } from "react";
import { useCampaign } from "@/client/kit/hooks";
import { NoticeSettings } from "./notice-settings";

export function NoticesTool(): ReactNode {
  return <NoticeSettings here={useCampaign()} />;
}
