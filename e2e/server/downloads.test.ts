import { expect, test } from "vitest";
import { runningServer } from "../support/running-server";
import { openTable } from "../support/seats";

const server = runningServer();

test("a page's file comes back from an address, to its own seat alone, and within a limit", async () => {
  const gm = await openTable(server());
  const vera = await gm.seatGuest("Vera");
  const path = `/api/campaigns/${gm.campaignId}/download`;
  const send = (body) =>
    gm.client.fetch(`${path}?${new URLSearchParams({ name: "Дело 7: а/б", extension: "md" })}`, {
      method: "POST",
      body,
    });
  await send("Тайна");
  const refused = await send(new Uint8Array(50 * 2 ** 20 + 1));
  expect((await refused.json()).error.data.refusal.code).toBe("download-too-large");

  const file = await gm.client.fetch(path);
  expect(decodeURIComponent(file.headers.get("content-disposition"))).toContain("Дело 7_ а_б.md");
  expect(await file.text()).toBe("Тайна");
  expect((await vera.client.fetch(path)).status).toBe(404);
});
