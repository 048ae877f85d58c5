import type { Page } from "@playwright/test";

const SIZES = [
  { width: 360, height: 740 },
  { width: 1440, height: 900 },
];

/** The walk's refused commands leave toasts, which are no part of the screen. */
const NO_TOASTS = ".fixed[aria-live] { display: none }";

/** Saves `<stem>.360.dark.jpg` and its three fellows. */
export async function photograph(page: Page, stem: string): Promise<void> {
  const own = page.viewportSize();
  // The page's own size comes last, which leaves it as it was found.
  const sizes = own?.width === SIZES[0]?.width ? SIZES.toReversed() : SIZES;
  for (const size of sizes) {
    await page.setViewportSize(size);
    for (const colorScheme of ["light", "dark"] as const) {
      await page.emulateMedia({ colorScheme });
      await page.screenshot({ path: `${stem}.${size.width}.${colorScheme}.jpg`, style: NO_TOASTS });
    }
  }
}
