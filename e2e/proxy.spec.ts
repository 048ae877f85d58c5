import { expect, test } from "./support/fixtures";
import { findNginx, findProgram } from "./support/programs";
import { startCaddy, startNginx } from "./support/proxies";
import { hydrated } from "./support/screens";
import { PASSWORD } from "./support/seats";

test.use({ serverOptions: { env: { TRUST_PROXY: "on", RATE_LIMITS: "on" } } });

const PROXIES = [
  { name: "nginx", program: findNginx(), start: startNginx },
  { name: "Caddy", program: findProgram("caddy"), start: startCaddy },
];

// Without one of them, `npm test` says that it went untested, and `.ci/run` fails.
for (const { name, start } of PROXIES.filter(({ program }) => program !== undefined)) {
  test(`a table plays through ${name} with TLS, and every address is the public one`, async ({
    server,
    screens,
  }) => {
    const proxy = await start(server);
    try {
      const outside = { baseURL: proxy.origin, ignoreHTTPSErrors: true };
      const desk = await screens.desk(undefined, "en", outside);
      const phone = await screens.phone(undefined, "en", outside);
      const addresses: string[] = [];
      let socketFrames = "";
      for (const page of [desk, phone])
        page.on("request", (request) => addresses.push(request.url()));
      phone.on("websocket", (socket) => {
        addresses.push(socket.url().replace("wss:", "https:"));
        socket.on("framereceived", ({ payload }) => (socketFrames += String(payload)));
      });

      await desk.goto("/register");
      await hydrated(desk);
      await desk.getByLabel("Your name").fill("Marina");
      await desk.getByLabel("Login").fill(name);
      await desk.getByLabel("Password").fill(PASSWORD);
      await desk.getByRole("button", { name: "Create the account" }).click();
      await desk.getByRole("button", { name: "New campaign" }).waitFor();
      await hydrated(desk);
      await desk.getByRole("button", { name: "New campaign" }).click();
      await desk.getByLabel("Campaign name").fill("Night Shift");
      await desk.getByRole("button", { name: "Create", exact: true }).click();
      await desk.locator("[data-link=live]").waitFor();
      await desk
        .getByRole("button", { name: /^Invite/ })
        .first()
        .click();
      const link = desk.getByRole("textbox", { name: "Link" });
      await expect(link).toHaveValue(new RegExp(`^${proxy.origin}/join/`));

      await phone.goto(await link.inputValue());
      await hydrated(phone);
      await desk.keyboard.press("Escape");
      await phone.getByLabel("Your name").fill("Vera");
      await phone.getByRole("button", { name: "Join the table" }).click();
      await phone.locator("[data-link=live]").waitFor();
      await phone.getByRole("tab", { name: "Log" }).click();
      await phone.getByLabel("Message").fill("/r 3d6 # through the proxy");
      await phone.getByRole("button", { name: "Roll the dice" }).click();
      for (const page of [desk, phone])
        await expect(page.getByRole("log")).toContainText("through the proxy");

      expect(socketFrames).toContain("through the proxy");
      expect(addresses.filter((url) => !url.startsWith(proxy.origin))).toEqual([]);
      const session = (await phone.context().cookies()).find(({ name }) =>
        name.includes("session-token"),
      );
      expect(session).toMatchObject({ secure: true, httpOnly: true });
      await screens.close();
    } finally {
      await proxy.stop();
    }
  });
}
