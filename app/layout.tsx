import "@fontsource-variable/golos-text/index.css";
import "@fontsource/pt-serif/400.css";
import "@fontsource/pt-serif/700.css";
import "@/client/ui/globals.css";
import type { Metadata, Viewport } from "next";
import { getLocale, getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { WithMessages } from "@/client/api/with-messages";
import { BrowserNotice } from "@/client/shell/browser-notice";
import { Toasts } from "@/client/shell/common-script";
import { FontChoice } from "@/client/ui/font-choice";

export async function generateMetadata(): Promise<Metadata> {
  const t = await getTranslations("ui");
  return {
    title: { default: t("product"), template: `%s · ${t("product")}` },
    description: t("tagline"),
  };
}

export const viewport: Viewport = {
  interactiveWidget: "resizes-content",
  viewportFit: "cover",
  themeColor: [
    { media: "(prefers-color-scheme: dark)", color: "#121418" },
    { media: "(prefers-color-scheme: light)", color: "#f4f1ea" },
  ],
};

export default async function RootLayout({
  children,
}: {
  children: ReactNode;
}): Promise<ReactNode> {
  return (
    <html lang={await getLocale()} suppressHydrationWarning>
      <body>
        <FontChoice />
        <BrowserNotice />
        <WithMessages part="core">
          {children}
          <Toasts />
        </WithMessages>
      </body>
    </html>
  );
}
