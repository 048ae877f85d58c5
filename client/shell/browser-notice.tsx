import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";

/** Plain enough for a browser that can read none of the stylesheet. */
const STYLE = {
  position: "fixed",
  top: 0,
  left: 0,
  right: 0,
  zIndex: 100,
  margin: 0,
  padding: 16,
  background: "#f2b552",
  color: "#121418",
  font: "16px/1.4 sans-serif",
} as const;

/** Says why no button works. It needs no script: the stylesheet hides the first from a good browser. */
export async function BrowserNotice(): Promise<ReactNode> {
  const t = await getTranslations("ui");
  return (
    <>
      <p id="old-browser" role="alert" style={STYLE}>
        {t("oldBrowser")}
      </p>
      <noscript>
        <p role="alert" style={STYLE}>
          {t("noScript")}
        </p>
      </noscript>
    </>
  );
}
