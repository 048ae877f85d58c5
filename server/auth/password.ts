import { randomBytes, scrypt, timingSafeEqual } from "node:crypto";

export interface Cost {
  readonly N: number;
  readonly r: number;
  readonly p: number;
}

/** One of OWASP's scrypt settings: the one that takes 16 MB, so that a small server can bear it. */
export const PASSWORD_COST: Cost = { N: 2 ** 14, r: 8, p: 5 };
const KEY_BYTES = 32;

function derive(password: string, salt: Buffer, cost: Cost): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    scrypt(password.normalize("NFKC"), salt, KEY_BYTES, cost, (error, key) =>
      error ? reject(error) : resolve(key),
    );
  });
}

/** The hash names its own cost, so the cost can rise without locking anyone out. */
export async function hashPassword(password: string, cost: Cost): Promise<string> {
  const salt = randomBytes(16);
  const key = await derive(password, salt, cost);
  const parts = [cost.N, cost.r, cost.p, salt.toString("base64url"), key.toString("base64url")];
  return ["scrypt", ...parts].join("$");
}

/** With no hash it still does the work, so that the time taken does not tell which logins exist. */
export async function passwordMatches(
  password: string,
  hash: string | null,
  usual: Cost,
): Promise<boolean> {
  const [, N, r, p, salt, key] = hash?.split("$") ?? [];
  if (!salt || !key) {
    await hashPassword(password, usual);
    return false;
  }
  const cost = { N: Number(N), r: Number(r), p: Number(p) };
  const derived = await derive(password, Buffer.from(salt, "base64url"), cost);
  return timingSafeEqual(derived, Buffer.from(key, "base64url"));
}
