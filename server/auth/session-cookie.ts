import { parse } from "cookie";
import { LRUCache } from "lru-cache";
import { decode } from "next-auth/jwt";
import { z } from "zod";

/** next-auth uses the first name on https and the second on http. */
const COOKIE_NAMES = ["__Secure-next-auth.session-token", "next-auth.session-token"];

const claimsSchema = z.object({ sub: z.string(), version: z.number(), exp: z.number() });

export type Claims = z.infer<typeof claimsSchema>;

/** Reads next-auth's cookie. Decrypting costs more than a whole command, so it is done once. */
export function claimsReader(secret: string): (header?: string) => Promise<Claims | null> {
  const known = new LRUCache<string, Claims>({ max: 10_000 });

  async function decrypt(token: string): Promise<Claims | undefined> {
    const payload = await decode({ token, secret }).catch(() => null);
    const claims = claimsSchema.safeParse(payload).data;
    if (claims) known.set(token, claims);
    return claims;
  }

  return async (header) => {
    const cookies = parse(header ?? "");
    const token = COOKIE_NAMES.map((name) => cookies[name]).find(Boolean);
    if (!token) return null;
    const claims = known.get(token) ?? (await decrypt(token));
    return claims && claims.exp * 1000 > Date.now() ? claims : null;
  };
}
