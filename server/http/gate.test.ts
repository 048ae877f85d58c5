import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { Gate } from "./gate";

test("before the server is ready, a browser gets a page that reloads, and a script a refusal", async () => {
  const server = createServer(new Gate().listener).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  const url = `http://127.0.0.1:${server.address().port}/`;

  const page = await fetch(url, { headers: { accept: "text/html,*/*" } });
  expect([page.status, page.headers.get("content-type")]).toEqual([
    503,
    "text/html; charset=utf-8",
  ]);
  expect(await page.text()).toContain('http-equiv="refresh"');

  const call = await fetch(url);
  expect([call.status, (await call.json()).error.data.refusal.code]).toEqual([
    503,
    "server-restarting",
  ]);
});
