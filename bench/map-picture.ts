import sharp from "sharp";
import type { Seat } from "@/e2e/support/seats";

/** A scanned map: 4,096 × 3,072, with enough grain to be some megabytes as it is stored. */
export function mapPicture(): Promise<Buffer> {
  const noise = { type: "gaussian", mean: 128, sigma: 30 } as const;
  return sharp({ create: { width: 1600, height: 1200, channels: 3, background: "#000", noise } })
    .png()
    .toBuffer()
    .then((grain) => sharp(grain).resize(4096, 3072).jpeg({ quality: 90 }).toBuffer());
}

export async function uploadMap(gm: Seat, picture: Buffer): Promise<void> {
  const path = `/api/campaigns/${gm.campaignId}/images?use=map`;
  const reply = await gm.client.fetch(path, { method: "POST", body: new Uint8Array(picture) });
  if (!reply.ok) throw new Error(await reply.text());
  const { id: imageId, width, height } = await reply.json();
  await gm.command({ type: "map.add", name: "Подвал", ground: { imageId, width, height } });
}
