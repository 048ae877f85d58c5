import sharp from "sharp";
import { appRouter } from "@/server/trpc/root";
import type { Client } from "./client";
import type { Seat } from "./seats";

/** Whether each procedure is a query or a mutation, by its path. */
export const PROCEDURE_TYPES = new Map(
  Object.entries(appRouter._def.procedures).map(([path, procedure]): [string, string] => [
    path,
    Object(procedure)._def.type,
  ]),
);

/** Calls a procedure by its name, as curl would. */
export function callByName(client: Client, path: string, input: object): Promise<Response> {
  const body = JSON.stringify(input);
  if (PROCEDURE_TYPES.get(path) === "query") {
    return client.fetch(`/api/trpc/${path}?input=${encodeURIComponent(body)}`);
  }
  const headers = { "content-type": "application/json" };
  return client.fetch(`/api/trpc/${path}`, { method: "POST", headers, body });
}

export async function smallPicture(background = "#468"): Promise<Uint8Array<ArrayBuffer>> {
  const image = sharp({ create: { width: 64, height: 64, channels: 3, background } });
  return new Uint8Array(await image.png().toBuffer());
}

export async function uploadPicture(
  { client, campaignId }: Seat,
  colour?: string,
): Promise<string> {
  const body = await smallPicture(colour);
  const response = await client.fetch(`/api/campaigns/${campaignId}/images`, {
    method: "POST",
    body,
  });
  return (await response.json()).id;
}
