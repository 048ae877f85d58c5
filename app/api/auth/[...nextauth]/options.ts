import type { NextAuthOptions, User } from "next-auth";
import CredentialsProvider from "next-auth/providers/credentials";
import { currentAccount, refusalOf, services } from "@/client/api/bridge";

declare module "next-auth" {
  interface User {
    sessionVersion: number;
    sessionId: string;
  }
}

const YEAR_IN_SECONDS = 365 * 24 * 60 * 60;

type Provider = NextAuthOptions["providers"][number];
type Authorize = (field: (name: string) => string, address: string) => Promise<User>;

function provider(id: string, fields: string[], authorize: Authorize): Provider {
  return CredentialsProvider({
    id,
    name: id,
    credentials: Object.fromEntries(fields.map((name) => [name, {}])),
    async authorize(given, { headers }) {
      try {
        return await authorize((name) => String(given?.[name] ?? ""), headers?.["x-forwarded-for"]);
      } catch (error) {
        const refusal = refusalOf(error);
        if (!refusal) services().log.error({ err: error, where: id }, "sign-in failed");
        // next-auth hands the client only the message, as the `error` of an address.
        throw new Error(JSON.stringify(refusal ?? { code: "server-fault" }));
      }
    },
  });
}

export async function authOptions(headers: Headers): Promise<NextAuthOptions> {
  const { sessions, signIn, log } = services();
  const cookie = headers.get("cookie") ?? undefined;
  const secure = headers.get("x-forwarded-proto") === "https";
  return {
    cookies: {
      sessionToken: {
        name: await sessions.cookieName(cookie, secure),
        options: { httpOnly: true, sameSite: "lax", path: "/", secure },
      },
    },
    events: { signOut: () => sessions.signOut(cookie) },
    secret: sessions.secret,
    session: { strategy: "jwt", maxAge: YEAR_IN_SECONDS },
    pages: { signIn: "/sign-in", error: "/sign-in", signOut: "/account" },
    providers: [
      provider("password", ["login", "password"], (field, address) =>
        signIn.withPassword(field("login"), field("password"), address),
      ),
      provider("guest", ["name", "invite", "campaignId"], (field) =>
        signIn.asGuest(
          field("name"),
          field("campaignId") ? { campaignId: field("campaignId") } : { token: field("invite") },
        ),
      ),
      provider("device", ["token"], (field) => signIn.withDeviceLink(field("token"))),
    ],
    callbacks: {
      // The default throws on an address that does not parse.
      redirect({ url, baseUrl }) {
        const target = URL.canParse(url, baseUrl) ? new URL(url, baseUrl) : null;
        return target?.origin === new URL(baseUrl).origin ? target.href : baseUrl;
      },
      jwt: ({ token, user }) =>
        user
          ? { sub: user.id, version: user.sessionVersion, sid: user.sessionId }
          : { ...token, sid: token.sid ?? token.jti },
      async session({ session: { expires } }) {
        const account = await currentAccount();
        return account ? { expires, user: { id: account.id, name: account.name } } : { expires };
      },
    },
    // The details that next-auth would print can hold a cookie.
    logger: {
      error: (code) => log.warn({ code }, "next-auth error"),
      warn: (code) => log.debug({ code }, "next-auth warning"),
      debug: () => undefined,
    },
  };
}
