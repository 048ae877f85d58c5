import compile from "@eloqnt/icu-minify/compile";
import { headers } from "next/headers";
import { cache } from "react";
import type { Account } from "@/server/auth/account";
import type { Api, Bridge } from "@/server/bridge";
import type { RefusalData } from "@/server/failure";
import type { MessageTree } from "@/server/messages";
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

const compiledTrees = new WeakMap<MessageTree, Record<string, unknown>>();

/** The compiler makes objects with no prototype, which React refuses to send; a clone has one. */
function compiled(tree: MessageTree): Record<string, unknown> {
  const done =
    compiledTrees.get(tree) ??
    Object.fromEntries(
      Object.entries(tree).map(([key, branch]) => [
        key,
        typeof branch === "string" ? structuredClone(compile(branch)) : compiled(branch),
      ]),
    );
  compiledTrees.set(tree, done);
  return done;
}

/** Parsed here, which keeps the ICU parser off the phone. */
export function loadMessages(locale: string, ruleset?: string): Record<string, unknown> {
  return compiled(services().messages.load(locale, ruleset));
}

/** The refusal behind an error from `api()`, or null when the server is at fault. */
export function refusalOf(error: unknown): RefusalData | null {
  return bridge().refusalOf(error);
}
