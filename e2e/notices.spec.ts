import type { Page } from "@playwright/test";
import { askForCheck, viewsOf } from "./support/aquarius-play";
import { test as base, expect, openTable } from "./support/fixtures";
import { seatPlayer } from "./support/players";
import { findBrowser } from "./support/programs";
import { type PushDevice, type PushService, startPushService } from "./support/push-service";
import { hydrated } from "./support/screens";
import { startServer } from "./support/server";
import { button, choose, live } from "./support/table-page";
import { Telegram } from "./support/telegram";

const WHOLE_BROWSER = findBrowser({ whole: true });

const test = base.extend<object, { outside: { telegram: Telegram; push: PushService } }>({
  launchOptions: [
    ({ launchOptions }, provide) =>
      provide({ ...launchOptions, ...(WHOLE_BROWSER && { executablePath: WHOLE_BROWSER }) }),
    { scope: "worker" },
  ],
  outside: [
    async ({}, provide) => {
      const [telegram, push] = [await new Telegram().start(), await startPushService()];
      await provide({ telegram, push });
      telegram.close();
      push.close();
    },
    { scope: "worker" },
  ],
  server: [
    async ({ outside: { telegram, push } }, provide) => {
      const server = await startServer({ env: { ...telegram.env, PUSH_ORIGINS: push.url } });
      await provide(server);
      await server.kill();
    },
    { scope: "worker", timeout: 120_000 },
  ],
});

/** Chromium subscribes only at Google's service, so that one step is imitated. */
async function subscribesAs(page: Page, { subscription }: PushDevice): Promise<void> {
  await page.addInitScript((given) => {
    const made = () => {
      const key = localStorage.getItem("subscribed");
      if (key === null) return null;
      const bytes = atob(key.replaceAll("-", "+").replaceAll("_", "/"));
      return {
        endpoint: given.endpoint,
        options: {
          applicationServerKey: Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)).buffer,
        },
        toJSON: () => given,
        unsubscribe: async () => localStorage.removeItem("subscribed"),
      };
    };
    PushManager.prototype.getSubscription = async () => made();
    PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
      localStorage.setItem("subscribed", applicationServerKey);
      return made();
    };
  }, subscription);
}

const hide = (page: Page) =>
  page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });

test("a player turns notices on, and with the tab hidden rolls from one", async ({
  server,
  screens,
  outside,
}) => {
  test.skip(!WHOLE_BROWSER, "A headless shell shows no notifications");
  const gm = await openTable(server);
  const { seat, id } = await seatPlayer(gm, "Vera", "shooter");
  const device = await outside.push.device(seat.client);
  const phone = await screens.phone(undefined, "en", { permissions: ["notifications"] });
  const context = phone.context();
  await subscribesAs(phone, device);
  // Loopback by its number counts as secure, as https does.
  await context.addCookies(
    [...seat.client.cookies].map(([name, value]) => ({ name, value, url: server.url })),
  );
  await phone.goto(`${server.url}/c/${gm.campaignId}`);
  await choose(await live(phone), "Notices", "Menu");
  await button(phone, "Turn on").click();
  await button(phone, "Send a test").click();
  expect((await device.next()).title).toBe("Notices from Shirma reach you here.");

  await hide(phone);
  await askForCheck(gm, id);
  const data = JSON.stringify(await device.next());
  const devtools = await context.newCDPSession(phone);
  const registered = new Promise((resolve) => {
    devtools.on("ServiceWorker.workerRegistrationUpdated", ({ registrations }) => {
      if (registrations.length > 0) resolve(registrations[0].registrationId);
    });
  });
  await devtools.send("ServiceWorker.enable");
  await devtools.send("ServiceWorker.deliverPushMessage", {
    origin: server.url,
    registrationId: await registered,
    data,
  });

  const [worker] = context.serviceWorkers();
  const shown = () =>
    worker.evaluate(async () =>
      (await registration.getNotifications()).map(({ title, body }) => `${title}\n${body}`),
    );
  await expect
    .poll(shown)
    .toEqual(["The GM asks for a roll: Agility\nNight Shift · Vera\nDifficulty 12"]);
  await server.dice.next(Array(10).fill(6));
  await worker.evaluate(async () => {
    const [notification] = await registration.getNotifications();
    const tap = new NotificationEvent("notificationclick", {
      notification,
      action: notification.actions[0].action,
    });
    await new Promise((resolve) => dispatchEvent(Object.assign(tap, { waitUntil: resolve })));
  });
  expect(await viewsOf(seat, "prompt")).toEqual([]);
  await expect.poll(shown).toEqual([expect.stringMatching(/✓ Roll.*success/is)]);

  await phone.reload();
  await choose(await live(phone), "Notices", "Menu");
  await button(phone, "Turn off").click();
  await expect(button(phone, "Turn on")).toBeVisible();
  await expect(seat.api.notice.test.mutate({ by: "push" })).rejects.toThrow("Notices have stopped");
});

test("on plain http a player links Telegram, and chooses what to hear of", async ({
  server,
  screens,
  outside,
}) => {
  const gm = await openTable(server);
  const { seat } = await seatPlayer(gm, "Вера");
  const phone = await live(screens.phone(seat, "ru", { timezoneId: "Asia/Tomsk" }));
  await choose(phone, "Уведомления", "Меню");
  await expect(phone.getByText("только с адресов https")).toBeVisible();
  await button(phone, "Подключить Telegram").click();
  const url = await phone.getByRole("link", { name: "Открыть Telegram" }).getAttribute("href");
  const chat = outside.telegram.chat("en");
  expect((await chat.start(url)).text).toContain("уведомления для Вера");
  await expect(phone.getByText(`Подключён: @reader${chat.id}`)).toBeVisible();

  await phone.getByLabel("Мне шепчут").uncheck();
  await phone.getByLabel("Ничего из кампании").check();
  await phone.getByLabel("Тихие часы").check();
  await phone.getByLabel("До", { exact: true }).selectOption("09:30");
  await expect
    .poll(async () => (await seat.api.notice.settings.query()).choices)
    .toEqual({
      locale: "ru",
      mutedTopics: ["whisper"],
      mutedCampaigns: [gm.campaignId],
      quiet: { from: 23 * 60, to: 9 * 60 + 30, timeZone: "Asia/Tomsk" },
    });

  const desk = await screens.desk(seat.client);
  await desk.goto("/account");
  await hydrated(desk);
  await expect(desk.getByLabel("Whispers to me")).not.toBeChecked();
  await desk.context().setOffline(true);
  await desk.getByLabel("Whispers to me").click();
  await expect(desk.getByText("The server did not answer")).toBeVisible();
  await expect(desk.getByLabel("Whispers to me")).not.toBeChecked();
  await desk.context().setOffline(false);
  await button(desk, "Unlink").click();
  await expect(button(desk, "Link Telegram")).toBeVisible();
});
