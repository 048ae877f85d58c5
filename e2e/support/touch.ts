import type { Locator, Page } from "@playwright/test";

export interface Spot {
  x: number;
  y: number;
}

const STEPS = 6;

export async function middleOf(locator: Locator): Promise<Spot> {
  const box = await locator.boundingBox();
  if (!box) throw new Error("It is not on the screen");
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** Slides one finger, or several together, each from its first spot to its second. */
export async function slide(page: Page, ...fingers: [from: Spot, to: Spot][]): Promise<void> {
  const session = await page.context().newCDPSession(page);
  for (let step = 0; step <= STEPS; step++) {
    const touchPoints = fingers.map(([from, to], id) => ({
      id,
      x: from.x + ((to.x - from.x) * step) / STEPS,
      y: from.y + ((to.y - from.y) * step) / STEPS,
    }));
    await session.send("Input.dispatchTouchEvent", {
      type: step ? "touchMove" : "touchStart",
      touchPoints,
    });
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await session.detach();
}

export async function dragMouse(page: Page, from: Spot, to: Spot): Promise<void> {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: STEPS });
  await page.mouse.up();
}
