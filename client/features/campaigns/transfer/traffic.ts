import { refusedHere, upload } from "@/client/api/upload";

const MAX_MEGABYTES = 500;

/** Told how much is done, from 0 to 1. */
type OnProgress = (share: number) => void;

/** Resolves to the new id. */
export async function uploadCampaign(
  file: File,
  signal: AbortSignal,
  onProgress: OnProgress,
): Promise<string> {
  const limit = MAX_MEGABYTES;
  if (file.size > limit * 2 ** 20) throw refusedHere("file-too-large", { limit });
  return (await upload<{ id: string }>("/api/campaigns/import", file, { signal, onProgress })).id;
}
