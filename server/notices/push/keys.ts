import { createECDH, ECDH } from "node:crypto";
import type { Db } from "@/db/database";
import { settleSecret } from "@/db/queries/secrets";

const CURVE = "prime256v1";
const PRIVATE_BYTES = 32;
const PUBLIC_BYTES = 65;
const AUTH_BYTES = 16;

export interface PushKeys {
  publicKey: string;
  privateKey: string;
}

/** The pair that this server signs its pushes with: made at the first start, and kept. */
export async function pushKeys(db: Db): Promise<PushKeys> {
  const pair = createECDH(CURVE);
  pair.generateKeys();
  const fresh = Buffer.from(pair.getPrivateKey("hex").padStart(PRIVATE_BYTES * 2, "0"), "hex");
  const privateKey = await settleSecret(db, "push", fresh.toString("base64url"));
  pair.setPrivateKey(privateKey, "base64url");
  return { publicKey: pair.getPublicKey("base64url"), privateKey };
}

export function isBrowserKey(p256dh: string): boolean {
  const point = Buffer.from(p256dh, "base64url");
  try {
    ECDH.convertKey(point, CURVE);
    return point.length === PUBLIC_BYTES;
  } catch {
    return false;
  }
}

export function isAuthSecret(auth: string): boolean {
  return Buffer.from(auth, "base64url").length === AUTH_BYTES;
}
