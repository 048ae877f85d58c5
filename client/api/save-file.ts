import { LIMITS } from "@/rules/core/limits";
import { upload } from "./upload";

interface TextFile {
  name: string;
  extension: "md" | "csv";
  text: string;
}

/** Hands a file to the browser's downloads, by way of the server: Telegram's browser ignores a blob. */
export async function saveFile(
  campaignId: string,
  { name, extension, text }: TextFile,
): Promise<void> {
  const href = `/api/campaigns/${campaignId}/download`;
  const query = new URLSearchParams({
    name: name.replace(/\p{Cc}/gu, " ").slice(0, LIMITS.line),
    extension,
  });
  await upload(`${href}?${query}`, new Blob([text]));
  Object.assign(document.createElement("a"), { href, download: "" }).click();
}
