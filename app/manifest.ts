import type { MetadataRoute } from "next";
import { getTranslations } from "next-intl/server";

export const dynamic = "force-dynamic";

export default async function manifest(): Promise<MetadataRoute.Manifest> {
  const t = await getTranslations("ui");
  return {
    name: t("product"),
    short_name: t("product"),
    description: t("tagline"),
    start_url: "/",
    display: "standalone",
    background_color: "#121418",
    theme_color: "#121418",
    icons: [
      { src: "/icon-192.png", sizes: "192x192", type: "image/png" },
      { src: "/icon-512.png", sizes: "512x512", type: "image/png" },
      { src: "/icon-512.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
    ],
  };
}
