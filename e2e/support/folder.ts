import { unzipSync, zipSync } from "fflate";
import type { Choices, Preview } from "@/rules/core/scenario/report";
import type { Seat } from "./seats";

export type Files = Record<string, string | Uint8Array>;

export function zipOf(files: Files): Buffer {
  const entries = Object.entries(files).map(([path, content]) => [path, Buffer.from(content)]);
  return Buffer.from(zipSync(Object.fromEntries(entries), { level: 1 }));
}

interface Asking {
  preview?: boolean;
  choices?: Partial<Choices>;
}

/** Resolves to the report, or to the refusal's code. */
export async function bringFolder(
  { client, campaignId }: Seat,
  zip: Uint8Array,
  { preview = false, choices }: Asking = {},
): Promise<Preview & { refusal?: string }> {
  const head = Buffer.from(choices ? JSON.stringify(choices) : "");
  const query = preview || choices ? `?preview=${preview}&choices=${head.length}` : "";
  const response = await client.fetch(`/api/campaigns/${campaignId}/scenario${query}`, {
    method: "POST",
    body: new Uint8Array(Buffer.concat([head, zip])),
  });
  const body = await response.json();
  return response.ok ? body : { ...body, refusal: body.error.data.refusal.code };
}

export async function takeFolder({ client, campaignId }: Seat): Promise<Record<string, Buffer>> {
  const response = await client.fetch(`/api/campaigns/${campaignId}/scenario`);
  const files = unzipSync(new Uint8Array(await response.arrayBuffer()));
  return Object.fromEntries(
    Object.entries(files).map(([path, bytes]) => [path, Buffer.from(bytes)]),
  );
}
