import type { Page } from "@playwright/test";

/** All that the server sends to a page from now on, over HTTP or its socket. */
export function wiretap(page: Page): () => Promise<string> {
  const heard: (string | Promise<string>)[] = [];
  page.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => heard.push(String(payload))),
  );
  page.on("response", (response) => {
    if (!response.url().includes("/_next/")) heard.push(response.text().catch(() => ""));
  });
  return async () => (await Promise.all(heard)).join("\n");
}
