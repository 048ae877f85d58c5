import { gunzipSync, gzipSync } from "node:zlib";
import sharp from "sharp";
import type { Client } from "./client";
import type { Seat } from "./seats";

export async function exportFile(gm: Seat): Promise<Buffer> {
  const response = await gm.client.fetch(`/api/campaigns/${gm.campaignId}/export`);
  if (!response.ok) throw new Error(await response.text());
  return Buffer.from(await response.arrayBuffer());
}

export interface ImportOutcome {
  readonly status: number;
  readonly id?: string;
  readonly code?: string;
}

export async function importFile(client: Client, file: Uint8Array): Promise<ImportOutcome> {
  const body = new Uint8Array(file);
  const response = await client.fetch("/api/campaigns/import", { method: "POST", body });
  const { id, error } = await response.json();
  return { status: response.status, id, code: error?.data.refusal.code };
}

export function linesOf(file: Uint8Array): string[] {
  return gunzipSync(file).toString().trimEnd().split("\n");
}

export function fileOf(lines: readonly string[]): Buffer {
  return gzipSync(`${lines.join("\n")}\n`);
}

/** Uploads a plain red picture, and shows it to everyone as a handout. Resolves to its id. */
export async function showPicture(gm: Seat, title: string): Promise<string> {
  const create = { width: 64, height: 48, channels: 3, background: "#c00" } as const;
  const body = new Uint8Array(await sharp({ create }).png().toBuffer());
  const upload = await gm.client.fetch(`/api/campaigns/${gm.campaignId}/images`, {
    method: "POST",
    body,
  });
  const { id: imageId } = await upload.json();
  await gm.command({ type: "handout.save", title, imageId });
  const { records } = await gm.snapshot();
  const handout = records.find(
    ({ kind, view }) => kind === "handout" && JSON.stringify(view).includes(imageId),
  );
  await gm.command({ type: "handout.show", handoutId: handout?.id });
  return imageId;
}
