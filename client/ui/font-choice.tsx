import { headers } from "next/headers";
import type { ReactNode } from "react";

/**
 * Our fonts weigh 110 KB in Russian. A device whose stylesheet took over a second uses its own
 * instead, until a page's first byte comes quickly. It runs before any text is laid out.
 */
const SCRIPT = `try {
  const [page] = performance.getEntriesByType("navigation");
  const slow = localStorage.getItem("shirma:slow-link")
    ? page.responseStart - page.requestStart > 300
    : performance.getEntriesByType("resource").some((each) => each.name.endsWith(".css") && each.duration > 1000);
  document.documentElement.toggleAttribute("data-system-fonts", slow);
  localStorage.setItem("shirma:slow-link", slow ? "yes" : "");
} catch {}`;

export async function FontChoice(): Promise<ReactNode> {
  const nonce = (await headers()).get("x-nonce") ?? undefined;
  return (
    <script nonce={nonce} suppressHydrationWarning>
      {SCRIPT}
    </script>
  );
}
