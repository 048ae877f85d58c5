import "@fontsource-variable/golos-text/index.css";
import "@fontsource/pt-serif/700.css";
import "@/client/ui/globals.css";
import type { Metadata, Viewport } from "next";
import { NextIntlClientProvider } from "next-intl";
import { getLocale, getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { Toasts } from "@/client/shell/common-script";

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
    <html lang={await getLocale()}>
      <body>
        <NextIntlClientProvider>
          {children}
          <Toasts />
        </NextIntlClientProvider>
      </body>
    </html>
  );
}
