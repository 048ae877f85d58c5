import { useTranslations } from "next-intl";
import { useCallback, useEffect, useState } from "react";
import { api } from "@/client/api/client";
import type { CampaignSummary } from "@/client/api/outputs";
import { homeTitle } from "./title";

const POLL_MS = 30_000;

/** The list and the tab's title, kept fresh even in a background tab: that is where marks help. */
export function useCampaigns(initial: CampaignSummary[]): [CampaignSummary[], () => Promise<void>] {
  const t = useTranslations();
  const [campaigns, setCampaigns] = useState(initial);
  const reload = useCallback(async () => setCampaigns(await api.campaign.list.query()), []);

  useEffect(() => {
    // Offline, the last list is still the best one to show.
    const poll = (): void => void reload().catch(() => undefined);
    const timer = setInterval(poll, POLL_MS);
    document.addEventListener("visibilitychange", poll);
    poll();
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", poll);
    };
  }, [reload]);

  const title = homeTitle(campaigns, t);
  useEffect(() => {
    document.title = title;
  }, [title]);

  return [campaigns, reload];
}
