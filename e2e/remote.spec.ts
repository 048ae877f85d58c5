import type { Page } from "@playwright/test";
import { viewsOf } from "./support/aquarius-play";
import { Client } from "./support/client";
import { test as base, expect, openTable } from "./support/fixtures";
import { hydrated } from "./support/screens";
import { PASSWORD, type Seat } from "./support/seats";
import { startServer, type TestServer } from "./support/server";
import { button, choose } from "./support/table-page";
import { Telegram } from "./support/telegram";
import { type Chat, settled } from "./support/telegram-chat";
import { StandInTunnels } from "./support/tunnel";

/** The stand-in's certificate is signed by nobody. */
const FAR_AWAY = { ignoreHTTPSErrors: true };

const test = base.extend<object, { tunnels: StandInTunnels; telegram: Telegram }>({
  telegram: [
    async ({}, provide) => {
      const telegram = await new Telegram().start();
      await provide(telegram);
      telegram.close();
    },
    { scope: "worker" },
  ],
  tunnels: [
    async ({}, provide) => {
      const tunnels = await StandInTunnels.open();
      await provide(tunnels);
      tunnels.close();
    },
    { scope: "worker" },
  ],
  server: [
    async ({ tunnels, telegram }, provide) => {
      const server = await startServer({
        env: { PATH: tunnels.folder, SIGNUP: "invite", ...telegram.env },
      });
      await provide(server);
      await server.kill();
    },
    { scope: "worker", timeout: 120_000 },
  ],
});

async function ownersTable(server: TestServer): Promise<Seat> {
  const owner = new Client(server);
  const form = { login: "marina", password: PASSWORD };
  const token = server.ownerPath?.split("/").at(-1);
  await owner.api.account.register.mutate({ ...form, name: "Marina", token });
  await owner.signIn("password", form);
  return openTable(owner);
}

async function visit(page: Page, url: string): Promise<void> {
  await page.goto(url);
  await hydrated(page);
}

const atTable = (page: Page): Promise<void> => page.locator("[data-link=live]").waitFor();

/** The knock on the GM's desk that has the code which the phone shows. */
async function knockOf(desk: Page, phone: Page) {
  const code = await phone.getByText(/^\d{4}$/).innerText();
  return desk.getByRole("status").filter({ hasText: code });
}

async function linkTelegram(phone: Page, chat: Chat): Promise<Chat> {
  await choose(phone, "Notices", "Menu");
  await button(phone, "Link Telegram").click();
  await chat.start(await phone.getByRole("link", { name: "Open Telegram" }).getAttribute("href"));
  await button(phone, "Close").click();
  return chat;
}

test("a group plays by a shared link, comes back when the address changes, and fights from Telegram", async ({
  server,
  screens,
  tunnels,
  telegram,
}) => {
  const gm = await ownersTable(server);
  const desk = await screens.desk(gm);
  const vera = await screens.phone(undefined, "en", FAR_AWAY);
  const petr = await screens.phone(undefined, "ru", FAR_AWAY);
  const app = await screens.phone(undefined, "en", FAR_AWAY);
  const link = desk.getByRole("textbox", { name: "Link" });

  async function sharedLink(start: number): Promise<string> {
    const { origin } = await tunnels.run(start);
    await expect(link).toHaveValue(new RegExp(`^${origin}/join/`));
    return link.inputValue();
  }

  await test.step("the owner shares the server, once its program is installed", async () => {
    await atTable(desk);
    await button(desk, "Invite").click();
    const share = desk.getByRole("button", { name: "Share through Cloudflare" });
    await share.click();
    await expect(desk.getByRole("dialog").getByRole("alert")).toContainText(
      "does not have cloudflared",
    );
    await tunnels.install("cloudflared");
    await share.click();
    await expect(desk.getByText("The address changes when the server")).toBeVisible();
  });

  await test.step("two friends sit down from far away", async () => {
    const url = await sharedLink(1);
    await visit(vera, url);
    await vera.getByLabel("Your name").fill("Vera");
    await button(vera, "Join the table").click();
    await visit(petr, url);
    await petr.getByLabel("Ваше имя").fill("Пётр");
    await button(petr, "Сесть за стол").click();
    for (const phone of [vera, petr]) await atTable(phone);
    const { records } = await gm.snapshot();
    const seat = records.find(({ kind, view }) => kind === "seat" && Object(view).name === "Vera");
    await gm.command({ type: "chat.say", text: "The key is under the mat", audience: [seat?.id] });
  });

  const lostChat = await linkTelegram(vera, telegram.chat());
  const gmChat = await telegram.link(gm.client);
  (await tunnels.run(1)).crash();
  const url = await sharedLink(2);
  await button(desk, "Close").click();

  await test.step("Vera picks her name at the new address: two taps, and one for the GM", async () => {
    await visit(vera, url);
    const asked = await screens.taps(vera, async () => {
      await button(vera, "I already play here").click();
      await vera.getByRole("button", { name: "Vera" }).click();
    });
    const knock = await knockOf(desk, vera);
    await expect(knock).toContainText("Vera is back");
    await vera.reload();
    await expect(await knockOf(desk, vera)).toBeVisible();
    const answered = await screens.taps(desk, () =>
      knock.getByRole("button", { name: "Let in" }).click(),
    );
    expect([asked, answered]).toEqual([2, 1]);
    await atTable(vera);
    await vera.getByRole("tab", { name: "Log" }).click();
    await expect(vera.getByRole("log")).toContainText("The key is under the mat");
  });

  await test.step("Пётр types his name as a newcomer would, and gets no second seat", async () => {
    await visit(petr, url);
    await petr.getByLabel("Ваше имя").fill("пётр");
    await button(petr, "Сесть за стол").click();
    await expect(petr.getByText("уже играет за этим столом")).toBeVisible();
    await petr.getByRole("button", { name: "Пётр" }).click();
    await (await knockOf(desk, petr)).getByRole("button", { name: "Turn away" }).click();
    await expect(petr.getByText("Мастер вас не впустил")).toBeVisible();
    await petr.getByRole("button", { name: "Пётр" }).click();
    await (await knockOf(desk, petr)).getByRole("button", { name: "Let in" }).click();
    await atTable(petr);
    expect((await gm.snapshot()).records.filter(({ kind }) => kind === "seat")).toHaveLength(3);
  });

  await test.step("an app with no cookies gets in by the table's address, in place of a lost phone", async () => {
    await visit(app, new URL(url).origin);
    await app.getByLabel("Paste an invite").fill(vera.url());
    await button(app, "Open").click();
    await app.getByRole("link", { name: "I already play here" }).click();
    await app.getByLabel("Name at this table").fill("Verochka");
    await button(app, "Knock").click();
    const knock = await knockOf(desk, app);
    await knock.getByLabel("Whose seat?").selectOption("Vera");
    await knock.getByLabel("Old device is lost").check();
    await knock.getByRole("button", { name: "Let in" }).click();
    await atTable(app);
    await expect(vera.getByText("You have no seat at this table")).toBeVisible();
  });

  await test.step("the GM, away from the desk, lets Пётр's tablet in from Telegram", async () => {
    await desk.close();
    const tablet = await screens.phone(undefined, "en", FAR_AWAY);
    await visit(tablet, url);
    await button(tablet, "I already play here").click();
    await tablet.getByRole("button", { name: "Пётр" }).click();
    const code = await tablet.getByText(/^\d{4}$/).innerText();
    const knock = await gmChat.next();
    expect(knock.text).toContain(code);
    expect(knock.text).toContain(`${new URL(url).origin}/c/${gm.campaignId}`);
    await gmChat.tap(knock, "Let in");
    await atTable(tablet);
  });

  await test.step("Vera, with the page closed, is shot at and dodges from Telegram", async () => {
    const chat = await linkTelegram(app, telegram.chat());
    await app.getByRole("button", { name: /Vera/ }).first().click();
    await expect.poll(() => viewsOf(gm, "character")).toHaveLength(1);
    await app.close();

    await gm.command({ type: "character.add", templateId: "guard" });
    const cast = await viewsOf(gm, "character");
    const [guard, hero] = [true, false].map((npc) => cast.find((each) => each.npc === npc));
    await gm.command({
      type: "fight.start",
      metres: 10,
      fighters: cast.map(({ id }) => ({ characterId: id })),
    });
    expect((await chat.next()).text).toMatch(/^Your move/);
    await gm.command({ type: "turn.end", turnId: (await viewsOf(gm, "wait"))[0].subjectId });
    await server.dice.next(Array(20).fill(1));
    await gm.command({
      type: "attack.shoot",
      characterId: guard.id,
      targetId: hero.id,
      weaponId: guard.sheet.weapons[0].id,
    });

    const asked = await chat.next();
    expect(asked.text).toMatch(/^Under fire/);
    await chat.tap(asked, "Dodge");
    expect(await settled(asked)).toMatch(/✓ Dodge\n.*Guard.*Vera/s);
    expect(await viewsOf(gm, "prompt")).toEqual([]);
    expect(lostChat.messages).toHaveLength(1);
  });
});
