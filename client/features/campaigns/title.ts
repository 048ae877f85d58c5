import type { CampaignSummary } from "@/client/api/outputs";
import type { MessageKey } from "@/client/i18n/keys";

type Translate = (key: MessageKey, values?: { count: number }) => string;

export function homeTitle(campaigns: readonly CampaignSummary[], t: Translate): string {
  const count = campaigns.filter(({ awaited }) => awaited > 0).length;
  return count > 0 ? t("people.home.awaitedTitle", { count }) : t("ui.product");
}
