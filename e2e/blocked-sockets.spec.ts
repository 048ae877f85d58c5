import { EXHAUSTIVE } from "./support/exhaustive";
import { expect, test } from "./support/fixtures";
import { startRelay } from "./support/relay";
import { openTable } from "./support/seats";
import { hasPostgres, startServer } from "./support/server";

// A server to itself, since another process joins it.
test.use({ serverOptions: { env: { SIGNUP: "open" } } });

test("behind a proxy that stalls WebSockets, a phone plays, or is told why not", async ({
  server,
  screens,
}) => {
  const gm = await openTable(server);
  const vera = await gm.seatGuest("Vera");
  const proxy = await startRelay(Number(server.env.PORT));
  proxy.stalls = (opening) => /^upgrade: websocket/im.test(opening);
  const phone = await screens.phone(vera, "en", { baseURL: `http://table.test:${proxy.port}` });
  try {
    await phone.locator("[data-link=live]").waitFor({ timeout: 30_000 });
    await phone.getByRole("tab", { name: "Log" }).click();
    await phone.getByLabel("Message").fill("/r 3d6 # by polling");
    await phone.getByRole("button", { name: "Roll the dice" }).click();
    await expect(phone.getByRole("log")).toContainText("by polling");
    if (!(hasPostgres && EXHAUSTIVE)) return;

    const other = await startServer({ env: { DATABASE_URL: server.env.DATABASE_URL } });
    try {
      await phone.reload();
      await expect(phone.getByText("blocks WebSockets")).toBeVisible({ timeout: 30_000 });
    } finally {
      await other.kill();
    }
  } finally {
    await screens.close();
    proxy.close();
  }
});
