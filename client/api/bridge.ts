import { headers } from "next/headers";
import { cache } from "react";
import type { RulesetId } from "@/rules/registry";
import type { Account } from "@/server/auth/account";
import type { Api, Bridge } from "@/server/bridge";
import type { RefusalData } from "@/server/failure";
import type { Services } from "@/server/services";

export type { AppRouter } from "@/server/trpc/root";

function bridge(): Bridge {
  if (globalThis.shirmaBridge === undefined) {
    throw new Error("Pages are served by Shirma's own server: run npm start or npm run dev");
  }
  return globalThis.shirmaBridge;
}

export function services(): Services {
  return bridge().services;
}

/** The public API, called in process as whoever asked for this page. */
export const api = cache(async (): Promise<Api> => {
  const given = Object.fromEntries(await headers());
  return bridge().api(given);
});

export const currentAccount = cache(async (): Promise<Account | null> => {
  const cookie = (await headers()).get("cookie") ?? undefined;
  return services().sessions.accountOf(cookie);
});

/** The address by which this page was asked for, as the server has settled it. */
export async function requestOrigin(): Promise<string> {
  const given = await headers();
  return `${given.get("x-forwarded-proto")}://${given.get("x-forwarded-host")}`;
}

export function messagesUrl(locale: string, part: string): string {
  const { edition } = services().messages.catalogue(locale, part);
  return `/api/messages/${locale}/${part}?edition=${edition}`;
}

/** What a player's browser downloads to show a table of this game. */
export function tableFiles(locale: string, game: RulesetId): string[] {
  return [...bridge().tableScripts(game), messagesUrl(locale, game)];
}

/** The refusal behind an error from `api()`, or null when the server is at fault. */
export function refusalOf(error: unknown): RefusalData | null {
  return bridge().refusalOf(error);
}
