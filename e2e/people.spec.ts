import { expect, openTable, test } from "./support/fixtures";
import { button } from "./support/table-page";
import { hydrated } from "./support/screens";
import { PASSWORD } from "./support/seats";

const TABLE = /\/c\/[\w-]+$/;

async function choose(page, menu, item) {
  await button(page, menu).click();
  await page.getByRole("menuitem", { name: item }).click();
}

async function shownLink(page) {
  await expect(page.getByRole("img", { name: "QR code of the link" })).toBeVisible();
  return page.getByRole("textbox", { name: "Link" }).inputValue();
}

async function fill(page, fields) {
  for (const [label, value] of Object.entries(fields))
    await page.getByLabel(label, { exact: true }).fill(value);
}

// A server of its own, so that the owner's link is unspent.
test.use({ serverOptions: { env: { SIGNUP: "open" } } });

test("the owner registers, invites a GM, and a player joins by a copied link", async ({
  server,
  screens,
}) => {
  const desk = await screens.desk();
  await desk.goto(server.ownerPath);
  await fill(desk, { "Your name": "Marina", Login: "marina", Password: "short" });
  await button(desk, "Create the account").click();
  await expect(desk.getByText("A password needs 8")).toBeVisible();
  await fill(desk, { Password: PASSWORD });
  await button(desk, "Create the account").click();

  await desk.waitForURL("/");
  await hydrated(desk);
  await button(desk, "New campaign").click();
  await fill(desk, { "Campaign name": "Night <b>Shift</b>" });
  await button(desk, "Create").click();
  await button(desk, "Invite").click();
  const link = await shownLink(desk);
  await expect(desk.getByText("only on the server’s own network")).toBeVisible();
  await button(desk, "Copy").click();
  await expect(desk.getByText("Link copied")).toBeVisible();

  const phone = await screens.phone(undefined, "ru");
  await phone.goto(link);
  await expect(phone.getByRole("heading", { name: "Night <b>Shift</b>" })).toBeVisible();
  await fill(phone, { "Ваше имя": "Пётр" });
  await button(phone, "Сесть за стол").click();
  await expect(phone).toHaveURL(TABLE);

  await button(desk, "Revoke").click();
  await expect(desk.getByText("No link is open")).toBeVisible();
  await button(desk, "Close").click();
  await button(desk, "Invite").click();
  await expect(desk.getByText("No link is open")).toBeVisible();
  await phone.goto(link);
  await expect(phone).toHaveURL(TABLE);
  const other = await screens.phone();
  await other.goto(link);
  await expect(other.getByText("This invite was revoked")).toBeVisible();
  await other.goto(phone.url());
  await expect(other.getByText("This table has no open invite")).toBeVisible();
  await expect(other.getByRole("link", { name: "I already play here" })).toHaveCount(0);
  await other.goto(phone.url().replace("/c/", "/back/"));
  await expect(other.getByText("nobody can knock")).toBeVisible();

  await desk.goto("/account");
  await hydrated(desk);
  await button(desk, "Invite a GM").click();
  await phone.goto(await shownLink(desk));
  await fill(phone, { Логин: "пётр", Пароль: PASSWORD });
  await button(phone, "Принять").click();
  await expect(button(phone, "Новая кампания")).toBeVisible();
  await expect(phone.getByRole("link", { name: "Night <b>Shift</b>" })).toBeVisible();

  await button(desk, "Close").click();
  await button(desk, "Invite a GM").click();
  await other.goto(await shownLink(desk));
  await fill(other, { "Your name": "Oleg", Login: "oleg", Password: PASSWORD });
  await button(other, "Create the account").click();
  await expect(button(other, "New campaign")).toBeVisible();

  await button(desk, "Close").click();
  await button(desk, "Delete my account").click();
  await expect(desk.getByRole("dialog")).toContainText("You are this server’s owner");
});

test("the GM approves a newcomer, moves a lost phone's seat, changes its role and removes it", async ({
  server,
  screens,
}) => {
  const gm = await openTable(server);
  const desk = await screens.desk(gm);
  await desk.locator("[data-link=live]").waitFor();
  await button(desk, "Invite").click();
  await button(desk, "Make another link").click();
  await desk.getByLabel("I approve each newcomer").check();
  await button(desk, "Make the link").click();
  const lost = await screens.phone();
  await lost.goto(await shownLink(desk));
  await button(desk, "Close").click();
  await fill(lost, { "Your name": "Pavel" });
  await button(lost, "Ask to join").click();
  await expect(lost).toHaveURL(TABLE);
  await expect(lost.getByRole("tab")).toHaveCount(0);

  const home = await screens.desk(gm.client);
  await expect(home).toHaveTitle("(1) Your move · Shirma");
  await expect(home.getByRole("listitem")).toContainText("Your move");
  await button(desk, "Let in").click();
  await expect(lost.getByRole("tab", { name: "Log" })).toBeVisible();

  await choose(desk, "More", "Who is at the table");
  const row = desk.getByRole("dialog").getByRole("listitem").filter({ hasText: "Pavel" });
  await expect(row).toContainText("Player · online");
  await choose(desk, "Options for Pavel", "Lost phone");
  const found = await screens.phone();
  await found.goto(await shownLink(desk));
  await desk.keyboard.press("Escape");
  await button(found, "Take my seat back").click();
  await expect(found.getByRole("tab", { name: "Log" })).toBeVisible();
  await expect(lost.getByRole("tab")).toHaveCount(0);

  await choose(desk, "Options for Pavel", "Make a spectator");
  await expect(row).toContainText("Spectator");
  await gm.api.table.shareView.mutate({ campaignId: gm.campaignId });
  await choose(desk, "Options for Pavel", "Remove from the table");
  await expect(desk.getByLabel("End the table view’s link too")).toBeChecked();
  await button(desk, "Remove from the table").click();
  await expect(row).toHaveCount(0);
  await expect(found.getByRole("tab")).toHaveCount(0);

  await button(desk, "Close").click();
  await button(desk, "Invite").click();
  await button(desk, "Make a link that lets them back").click();
  await expect(desk.getByText("Other open links (2)")).toBeVisible();
  await found.goto(await shownLink(desk));
  await button(found, "Ask to join").click();
  await expect(found.getByRole("heading", { name: "Waiting for the GM" })).toBeVisible();
});

test("a guest links a device, adds and changes a password, and deletes the account", async ({
  server,
  screens,
}) => {
  const phone = await screens.phone((await (await openTable(server)).seatGuest("Vera")).client);
  await hydrated(phone);
  await phone.getByRole("link", { name: "Account: Vera" }).click();
  await button(phone, "Sign in on another device").click();
  const laptop = await screens.desk();
  await laptop.goto(await shownLink(phone));
  await button(phone, "Close").click();
  await button(laptop, "This is me").click();
  await expect(laptop.getByRole("link", { name: "Night Shift" })).toBeVisible();

  await fill(phone, { Login: "vera", "New password": PASSWORD });
  await button(phone, "Add a password").click();
  await fill(phone, { "Current password": PASSWORD, "New password": "another password" });
  await button(phone, "Change the password").click();
  await expect(phone.getByText("Password changed")).toBeVisible();

  await laptop.reload();
  await fill(laptop, { Login: "Vera", Password: PASSWORD });
  await button(laptop, "Sign in").click();
  await expect(laptop.getByText("The login or the password is wrong")).toBeVisible();
  await fill(laptop, { Password: "another password" });
  await button(laptop, "Sign in").click();
  await expect(laptop.getByRole("link", { name: "Night Shift" })).toBeVisible();

  await button(phone, "Delete my account").click();
  await fill(phone, { Password: "another password" });
  await button(phone, "Delete for good").click();
  await expect(button(phone, "Sign in")).toBeVisible();
});

test("a seat's link, opened by its holder, signs their other devices out", async ({
  server,
  screens,
}) => {
  const gm = await openTable(server);
  const lost = await gm.seatGuest("Vera");
  const { token } = await gm.api.invite.create.mutate({
    campaignId: gm.campaignId,
    seatId: lost.seatId,
  });
  const laptop = await screens.desk(lost.client);
  await laptop.goto(`/join/${token}`);
  await button(laptop, "Sign other devices out").click();
  await laptop.locator("[data-link=live]").waitFor();
  expect(await lost.api.account.me.query()).toBeNull();
});

test("a campaign is renamed, archived and deleted from the home page", async ({
  server,
  screens,
}) => {
  const home = await screens.desk((await openTable(server, "zone")).client);
  await hydrated(home);
  await choose(home, "Options for Night Shift", "Rename");
  await fill(home, { "Campaign name": "Cordon" });
  await button(home, "Save").click();
  await choose(home, "Options for Cordon", "Archive");
  await expect(home.getByText("No campaigns yet")).toBeVisible();
  await home.getByText("Archive (1)").click();
  await choose(home, "Options for Cordon", "Delete");
  await button(home, "Delete for good").click();
  await expect(home.getByText("Cordon")).toHaveCount(0);
});
