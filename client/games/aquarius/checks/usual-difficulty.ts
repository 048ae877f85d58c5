import { useCampaign } from "@/client/kit/hooks";
import { useStored } from "@/client/ui/stored";

const MEDIUM = "15";

/** What this device's free checks are rolled against, until it is changed. */
export function useUsualDifficulty(): [number | null, (difficulty: number | null) => void] {
  const [text, store] = useStored(`difficulty:${useCampaign().id}`, MEDIUM);
  return [/^\d+$/.test(text) ? Number(text) : null, (difficulty) => store(String(difficulty))];
}
