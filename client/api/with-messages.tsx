import { getLocale } from "next-intl/server";
import type { ReactNode } from "react";
import { preload } from "react-dom";
import { messagesUrl } from "./bridge";
import { MessagesProvider } from "./messages-provider";

/** Adds the core's text, or a game's, to what its children can say. The page holds only its address. */
export async function WithMessages({
  part,
  children,
}: {
  part: string;
  children: ReactNode;
}): Promise<ReactNode> {
  const locale = await getLocale();
  const url = messagesUrl(locale, part);
  preload(url, { as: "fetch", crossOrigin: "anonymous" });
  return <MessagesProvider {...{ locale, part, url }}>{children}</MessagesProvider>;
}
