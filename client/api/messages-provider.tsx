"use client";

import { NextIntlClientProvider } from "next-intl";
import { createContext, use, useMemo, type ReactNode } from "react";
import type { Locale } from "@/client/i18n/locale";
import { isObject } from "@/rules/core/json";

type Tree = Record<string, unknown>;

const RETRY_MS = 1500;
const Outer = createContext<Tree>({});
const downloads = new Map<string, Promise<Tree>>();

/** With no connection it waits for one, as no screen can be drawn without its words. */
async function download(url: string): Promise<Tree> {
  for (;;) {
    const tree: Tree | undefined = await fetch(url)
      .then((response) => (response.ok ? response.json() : undefined))
      .catch(() => undefined);
    if (tree) return tree;
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

function downloaded(url: string): Promise<Tree> {
  const tree = downloads.get(url) ?? download(url);
  downloads.set(url, tree);
  return tree;
}

function merged(outer: Tree, inner: Tree): Tree {
  const branches = Object.entries(inner).map(([key, branch]) => {
    const present = outer[key];
    return [key, isObject(present) && isObject(branch) ? merged(present, branch) : branch];
  });
  return { ...outer, ...Object.fromEntries(branches) };
}

interface MessagesProviderProps {
  locale: Locale;
  part: string;
  url: string;
  children: ReactNode;
}

export function MessagesProvider({
  locale,
  part,
  url,
  children,
}: MessagesProviderProps): ReactNode {
  const onServer = globalThis.shirmaBridge?.services.messages.catalogue(locale, part).messages;
  const [outer, own] = [use(Outer), onServer ?? use(downloaded(url))];
  const messages = useMemo(() => merged(outer, own), [outer, own]);
  return (
    <Outer value={messages}>
      {/* Only the browser knows the reader's zone, so times of day are written by `LocalTime`. */}
      <NextIntlClientProvider locale={locale} messages={messages} timeZone="UTC">
        {children}
      </NextIntlClientProvider>
    </Outer>
  );
}
