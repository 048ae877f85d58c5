import { useEffect, useState } from "react";
import { api } from "@/client/api/client";
import { type Loaded, useLoad } from "@/client/api/use-load";
import { LIMITS } from "@/rules/core/limits";
import { useCampaign } from "../hooks";

const PAUSE_MS = 200;
const FEWEST_LETTERS = 2;

/** The pages whose text has every word. The server is asked once the typing pauses. */
export function useFoundPages(typed: string): Loaded<{ pageId: string; excerpt: string }[]> {
  const campaignId = useCampaign().id;
  const wanted = typed.trim().slice(0, LIMITS.line);
  const [query, setQuery] = useState("");
  useEffect(() => {
    const timer = setTimeout(() => setQuery(wanted), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [wanted]);
  const found = useLoad(query, async () =>
    query.length < FEWEST_LETTERS ? [] : api.page.search.query({ campaignId, query }),
  );
  return found.loading || query !== wanted ? { ...found, data: undefined, loading: true } : found;
}
