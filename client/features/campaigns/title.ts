import type { CampaignSummary } from "@/client/api/outputs";

type Translate = (key: string, values?: { count: number }) => string;

export function homeTitle(campaigns: readonly CampaignSummary[], t: Translate): string {
  const count = campaigns.filter(({ awaited }) => awaited > 0).length;
  return count > 0 ? t("people.home.awaitedTitle", { count }) : t("ui.product");
}
