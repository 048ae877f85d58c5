import { expect, type Locator, type Page } from "@playwright/test";

/** The words that the browser specs use for a campaign's table. */

export function button(scope: Page | Locator, name: string | RegExp): Locator {
  return scope.getByRole("button", { name, exact: true });
}

export function tab(page: Page, name: string): Locator {
  return page.getByRole("tab", { name });
}

export function latestEntry(page: Page): Locator {
  return page.getByRole("log").getByRole("article").last();
}

/** The page, once it is hydrated and its socket is up. */
export async function live(opening: Page | Promise<Page>): Promise<Page> {
  const page = await opening;
  await expect(page.locator("[data-link=live]")).toBeAttached();
  // A lazy screen is drawn by the server, and its fields are dead until its own script has come.
  await page.waitForFunction(() =>
    [...document.querySelectorAll("main :is(button, select, input, textarea)")].every((control) =>
      Object.keys(control).some((key) => key.startsWith("__reactProps")),
    ),
  );
  return page;
}

/** Presses one of the quick actions that wait behind a button under a phone's story. */
export async function quick(page: Page, name: string | RegExp): Promise<void> {
  await unfold(page);
  await button(page, name).click();
}

export async function unfold(page: Page): Promise<void> {
  await page.getByRole("button", { name: /^(Actions|Действия)$/, expanded: false }).click();
}

/** Picks an item from a menu or, with no menu named, presses a button. */
export async function choose(
  page: Page,
  item: string | RegExp,
  menu?: string | RegExp,
): Promise<void> {
  await button(page, menu ?? item).click();
  if (menu) await page.getByRole("menuitem", { name: item }).click();
}
