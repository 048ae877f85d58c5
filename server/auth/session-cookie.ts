import { parse } from "cookie";
import { LRUCache } from "lru-cache";
import { decode } from "next-auth/jwt";
import { z } from "zod";

const USUAL_NAME = "next-auth.session-token";
const HTTPS_PREFIX = "__Secure-";

const claimsSchema = z
  .object({
    sub: z.string(),
    version: z.number(),
    exp: z.number(),
    jti: z.string(),
    /** A cookie from before sessions had ids goes by its own. */
    sid: z.string().optional(),
  })
  .transform(({ sub, version, exp, jti, sid }) => ({
    accountId: sub,
    sessionVersion: version,
    sessionId: sid ?? jti,
    expiresAt: exp * 1000,
  }));

export type Claims = z.infer<typeof claimsSchema>;

/**
 * Reads next-auth's cookie. A browser shares cookies between the ports of a host, so where another
 * server's has the usual name, this server's takes a name of its own.
 */
export class SessionCookies {
  /** Decrypting costs more than a whole command, so it is done once. */
  private readonly known = new LRUCache<string, Claims>({ max: 10_000 });
  private readonly ownName: string;

  constructor(
    private readonly secret: string,
    serverId: string,
  ) {
    this.ownName = `shirma-${serverId}.session-token`;
  }

  /** What each cookie that this server can read says, the likeliest first. */
  async claimsIn(header: string | undefined): Promise<Claims[]> {
    const cookies = parse(header ?? "");
    const tokens = [HTTPS_PREFIX, ""].flatMap((prefix) =>
      [this.ownName, USUAL_NAME].flatMap((name) => cookies[prefix + name] || []),
    );
    const read = await Promise.all(tokens.map((token) => this.decrypt(token)));
    return read.flatMap((claims) => (claims && claims.expiresAt > Date.now() ? [claims] : []));
  }

  /** The cookie to write or clear. Servers may share a key, so `isKnown` asks for the account too. */
  async nameFor(
    header: string | undefined,
    https: boolean,
    isKnown: (accountId: string) => Promise<boolean>,
  ): Promise<string> {
    const cookies = parse(header ?? "");
    const prefix = https ? HTTPS_PREFIX : "";
    const [own, usual] = [prefix + this.ownName, prefix + USUAL_NAME];
    if (cookies[own]) return own;
    if (!cookies[usual]) return usual;
    const claims = await this.decrypt(cookies[usual]);
    return claims && (await isKnown(claims.accountId)) ? usual : own;
  }

  private async decrypt(token: string): Promise<Claims | undefined> {
    const cached = this.known.get(token);
    if (cached) return cached;
    const payload = await decode({ token, secret: this.secret }).catch(() => null);
    const claims = claimsSchema.safeParse(payload).data;
    if (claims) this.known.set(token, claims);
    return claims;
  }
}
