import type { Locator, Page } from "@playwright/test";
import { button } from "./table-page";
import type { Spot } from "./touch";

export function board(page: Page): Locator {
  return page.getByRole("application").filter({ visible: true }).last();
}

export function piece(page: Page, name: string): Locator {
  return button(board(page), name);
}

/** Where a point of the map is on the screen now. */
export async function onScreen(page: Page, x: number, y: number): Promise<Spot> {
  const ground = board(page).locator("rect").first();
  const box = await ground.boundingBox();
  if (!box) throw new Error("No map is drawn");
  const zoom = box.width / Number(await ground.getAttribute("width"));
  return { x: box.x + x * zoom, y: box.y + y * zoom };
}

export async function clickAt(page: Page, x: number, y: number): Promise<void> {
  const spot = await onScreen(page, x, y);
  await page.mouse.click(spot.x, spot.y);
}
