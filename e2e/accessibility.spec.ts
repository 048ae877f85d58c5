import { AxeBuilder } from "@axe-core/playwright";
import { expect, openTable, registerGm, test } from "./support/fixtures";
import { characterId, logEntries, seatPlayer } from "./support/players";
import { seatAt } from "./support/seats";
import { button, live, tab } from "./support/table-page";

async function audit(page, screen) {
  await expect(page.getByRole("status", { name: "Loading" })).toHaveCount(0);
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ["violations"] })
    .analyze();
  const serious = violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 200)}`));
  expect.soft(serious, screen).toEqual([]);
}

async function auditBothThemes(page, screen) {
  await audit(page, `${screen}, dark`);
  await page.emulateMedia({ colorScheme: "light" });
  await audit(page, `${screen}, light`);
  await page.emulateMedia({ colorScheme: "dark" });
}

async function tabTo(page, target) {
  await expect(target).toBeVisible();
  for (let presses = 0; presses < 60; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press("Tab");
  }
  await expect(target).toBeFocused();
}

test("the pages outside a table pass axe in both themes", async ({ server, screens }) => {
  test.slow();
  const gm = await openTable(server);
  const { token } = await gm.api.invite.create.mutate({ campaignId: gm.campaignId });
  const stranger = await screens.phone();
  for (const path of ["/", "/register", `/join/${token}`, `/c/${gm.campaignId}`, "/no-such-page"]) {
    await stranger.goto(path);
    await auditBothThemes(stranger, path);
  }
  const home = await screens.desk(gm.client);
  await auditBothThemes(home, "home");
  await home.goto("/account");
  await auditBothThemes(home, "account");
});

for (const ruleset of ["aquarius", "zone"]) {
  async function demo(server) {
    const client = await registerGm(server);
    const { id } = await client.api.campaign.createDemo.mutate({ ruleset, locale: "en" });
    const gm = await seatAt(client, id);
    const vera = await seatPlayer(gm, "Zoya");
    await vera.seat.command({
      type: "post.write",
      characterId: vera.id,
      text: "*Hush.*",
      aside: "Hi",
      note: "Psst",
      rolls: ["4d6kh3>=9"],
    });
    await gm.command({ type: "chat.say", text: "Behind you", audience: [vera.seat.seatId] });
    await gm.command({ type: "post.await", characterIds: [vera.id] });
    return { gm, player: vera.seat };
  }

  test(`the GM's ${ruleset} screens pass axe in both themes`, async ({ server, screens }) => {
    test.slow();
    const desk = await live(screens.desk((await demo(server)).gm));
    await auditBothThemes(desk, "desk");
    for (const name of ["Ask for a roll", "Zoya", "Invite"]) {
      await button(desk, name).first().click();
      await expect(desk.getByRole("dialog")).toBeVisible();
      await auditBothThemes(desk, name);
      await desk.keyboard.press("Escape");
    }
    for (const name of ["Prep", "Rules", "Chronicle"]) {
      await desk.getByRole("link", { name, exact: true }).click();
      await expect(desk).toHaveURL(new RegExp(name, "i"));
      await auditBothThemes(desk, name);
    }
    await desk.getByRole("radio", { name: "Dice" }).check();
    await auditBothThemes(desk, "dice");
  });

  test(`a player's ${ruleset} screens pass axe in both themes`, async ({ server, screens }) => {
    test.slow();
    const { gm, player } = await demo(server);
    const phone = await live(screens.phone(player));
    for (const name of ["Now", "Sheet", "Scene", "Log"]) {
      await tab(phone, name).tap();
      await auditBothThemes(phone, name);
    }
    await button(phone, "Write a post").tap();
    await expect(phone.getByRole("textbox", { name: "Story" })).toBeVisible();
    await auditBothThemes(phone, "post");

    const newcomer = await live(screens.phone(await gm.seatGuest("Asya")));
    await auditBothThemes(newcomer, "ready-made characters");
    await button(newcomer, "Make my own").tap();
    await auditBothThemes(newcomer, "builder");

    const { token } = await gm.api.table.shareView.mutate({ campaignId: gm.campaignId });
    const screen = await screens.desk();
    await screen.goto(`/view/${gm.campaignId}/${token}`);
    await auditBothThemes(await live(screen), "table view");
  });
}

test("a turn is played by keyboard alone, and is announced", async ({ server, screens }) => {
  const gm = await openTable(server, "zone");
  const vera = await seatPlayer(gm, "Vera", "tracker");
  await gm.command({ type: "character.add", templateId: "bandit" });
  const page = await live(screens.phone(vera.seat, "en", { isMobile: false, hasTouch: false }));
  const heard = page.locator("#announcements");
  const press = async (name) => {
    await tabTo(page, button(page, name));
    await page.keyboard.press("Enter");
  };

  await server.dice.next(18, 3, Array(12).fill(2));
  await gm.command({
    type: "fight.start",
    party: [vera.id],
    foes: [await characterId(gm, "Bandit")],
  });
  await expect(heard).toContainText("Vera: turn in round 1");
  await expect(button(page, /^Fire/)).toBeVisible();
  await auditBothThemes(page, "a turn");

  const taps = await screens.taps(page, async () => {
    await press(/^Fire/);
    await expect(heard).toContainText(/Vera.*at Bandit.*Miss/);
    await press("End turn");
    await expect(heard).toContainText("Bandit: turn in round 1");
    await tabTo(page, tab(page, "Now"));
    await page.keyboard.press("ArrowLeft");
  });
  expect(taps).toBe(0);
  await expect(logEntries(page).filter({ hasText: "Miss" })).toBeVisible();
});
