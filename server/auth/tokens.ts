import { createHash, randomBytes } from "node:crypto";
import type { Db } from "@/db/database";
import { hasOwner } from "@/db/queries/accounts";
import { insertSignInToken, type TokenPurpose } from "@/db/queries/sign-in-tokens";
import { Refusal } from "@/rules/core/refusal";

const MINUTE_MS = 60_000;
const WEEK_MS = 7 * 24 * 60 * MINUTE_MS;

const LIFE_MS: Record<TokenPurpose, number> = {
  owner: WEEK_MS,
  gm: WEEK_MS,
  device: 10 * MINUTE_MS,
  telegram: 10 * MINUTE_MS,
};

export interface IssuedToken {
  readonly token: string;
  readonly expiresAt: number;
}

/** Hex, because chat apps cut a trailing dash off a link and read underscores as italics. */
export function randomToken(): string {
  return randomBytes(16).toString("hex");
}

export function isToken(text: string): boolean {
  return /^[0-9a-f]{32}$/.test(text);
}

export function hashToken(token: string): string {
  return createHash("sha256").update(token).digest("base64url");
}

export function linkSpent(): Refusal {
  return new Refusal("link-spent", {}, "forbidden");
}

export async function issueToken(
  db: Db,
  purpose: TokenPurpose,
  issuedBy: string | null,
): Promise<IssuedToken> {
  const token = randomToken();
  const expiresAt = new Date(Date.now() + LIFE_MS[purpose]);
  await insertSignInToken(db, { hash: hashToken(token), purpose, issuedBy, expiresAt });
  return { token, expiresAt: expiresAt.getTime() };
}

/** The path of a one-time link that creates the owner's account, while the server has no owner. */
export async function ownerLinkPath(db: Db): Promise<string | null> {
  if (await hasOwner(db)) return null;
  const { token } = await issueToken(db, "owner", null);
  return `/register/${token}`;
}
