import { useSeatKey } from "../drafts";
import { useStored } from "@/client/ui/stored";

/** An edit that outlives a closed dialog or a reload: its value, its setter, and how to drop it. */
export function useDraft<Draft>(
  key: string,
  saved: Draft,
): [Draft, (draft: Draft) => void, (() => void) | undefined] {
  const [stored, store] = useStored(`${useSeatKey()}:prep:${key}`);
  const set = (draft: Draft): void => store(JSON.stringify(draft));
  return stored ? [JSON.parse(stored), set, () => store("")] : [saved, set, undefined];
}
