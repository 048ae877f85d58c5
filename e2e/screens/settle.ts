import type { Page, Request } from "@playwright/test";

/** React may hold a lazy part back for this long after its script has come. */
const REVEAL_MS = 320;
const UNFINISHED = [
  "[role=status]:has(.animate-spin)",
  "html:not(:has([role=menu])) [aria-haspopup=menu][aria-expanded=true]",
].join();

/** Gives a function that waits until the page has fetched and drawn all that it is going to. */
export function settlerOf(page: Page): () => Promise<void> {
  const flying = new Set<Request>();
  let quietAt = 0;
  function land(request: Request): void {
    flying.delete(request);
    if (request.resourceType() === "script") quietAt = Date.now() + REVEAL_MS;
  }
  page.on("request", (request) => {
    if (!request.url().includes("socket.io")) flying.add(request);
  });
  page.on("requestfinished", land);
  page.on("requestfailed", land);
  page.on("load", () => flying.clear());

  return async () => {
    let unfinished: boolean;
    do {
      unfinished = await page.evaluate(async (selector) => {
        await new Promise(requestAnimationFrame);
        return [...document.querySelectorAll(selector)].some((each) => each.checkVisibility());
      }, UNFINISHED);
    } while (unfinished || flying.size > 0 || Date.now() < quietAt);
  };
}
