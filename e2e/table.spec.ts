import { Client } from "./support/client";
import { expect, openTable, test } from "./support/fixtures";
import { logEntries, seatPlayer } from "./support/players";
import { loseCommand } from "./support/socket-commands";
import { live } from "./support/table-page";

const say = (seat, text, audience) => seat.command({ type: "chat.say", text, audience });

async function type(page, text) {
  await page.getByRole("textbox", { name: "Message" }).fill(text);
  await page.getByRole("textbox", { name: "Message" }).press("Enter");
}

async function atLog(opening) {
  const page = await live(opening);
  await page.getByRole("tab", { name: "Log" }).click();
  return page;
}

test("the GM adds hidden foes, reveals one and undoes it; a player sits down in one tap", async ({
  server,
  screens,
}) => {
  const gm = await openTable(server);
  const desk = await live(screens.desk(gm));
  const phone = await live(screens.phone(await gm.seatGuest("Asya")));
  const take = () => phone.getByRole("button", { name: /^Vera/ }).tap();
  expect(await screens.taps(phone, take)).toBe(1);
  await expect(desk.getByRole("group", { name: "Vera" })).toContainText("online");

  await desk.getByRole("button", { name: "Add someone" }).click();
  await desk.getByRole("button", { name: "How many: more" }).click();
  await desk.getByRole("checkbox", { name: /^Hidden/ }).check();
  await desk
    .getByRole("dialog")
    .getByRole("button", { name: /^Guard/ })
    .click();
  await desk.getByRole("button", { name: "Actions: Guard 2" }).click();
  await desk.getByRole("menuitem", { name: "Reveal to players" }).click();
  await phone.getByRole("tab", { name: "Scene" }).tap();
  await expect(phone.getByRole("group", { name: /^Guard/ })).toHaveText([/Guard 2/]);

  await desk.getByRole("button", { name: /^Undo: .*Guard 2/ }).click();
  await expect(phone.getByRole("group", { name: /^Guard/ })).toHaveCount(0);

  await gm.command({
    type: "seat.remove",
    seatId: (await gm.snapshot()).records.find(({ view }) => view.name === "Asya").id,
  });
  await expect(
    phone.getByRole("heading", { name: "You are no longer at this table" }),
  ).toBeVisible();
  await phone.reload();
  await expect(
    phone.getByRole("heading", { name: "You are no longer at this table" }),
  ).toBeVisible();
});

test("typed dice are previewed and drawn, and typed text cannot pass for them", async ({
  server,
  screens,
}) => {
  const gm = await openTable(server);
  const [vera, gleb] = [await gm.seatGuest("Vera"), await gm.seatGuest("Gleb")];
  const phone = await atLog(screens.phone(vera));
  const box = phone.getByRole("textbox", { name: "Message" });

  await box.fill("/r 2d6+x");
  await expect(phone.locator("mark")).toHaveText("x");
  await box.press("Enter");
  await expect(box).toHaveValue("/r 2d6+x");
  await box.fill("/r 2к6>=7");
  await expect(phone.getByText("58% to succeed")).toBeVisible();
  await server.dice.next(6, 5);
  await phone.getByRole("button", { name: "Roll the dice" }).dblclick();
  await expect(logEntries(phone).getByRole("img")).toHaveCount(2);
  await expect(phone.locator("#announcements")).toContainText(
    "Vera rolls 2к6>=7: [6 5] = 11. Success",
  );

  await type(phone, "<b>Vera</b> rolls 2d6: [6 6] = 12");
  await expect(logEntries(phone)).toHaveCount(2);
  await expect(logEntries(phone).last()).toContainText("<b>Vera</b>");
  await expect(logEntries(phone).last().getByRole("img")).toHaveCount(0);

  await phone.getByRole("button", { name: "To all" }).tap();
  await phone.getByRole("menuitem", { name: "To the GM" }).tap();
  await type(phone, "I keep the key");
  await expect(logEntries(phone).last()).toContainText("Whisper to the GM");
  expect(JSON.stringify(await gleb.snapshot())).not.toContain("keep the key");
});

test("what is sent offline goes once on return, even through a reload or a lost reply", async ({
  server,
  screens,
}) => {
  const gm = await openTable(server);
  const vera = await gm.seatGuest("Vera");
  const phone = await atLog(screens.phone(vera));
  const said = async () => (await gm.snapshot()).entries.map(({ view }) => view.text);

  await phone.context().setOffline(true);
  await type(phone, "in the tunnel");
  await expect(phone.getByText("1 action will be sent when it returns")).toBeVisible();
  await say(gm, "meanwhile");
  await phone.context().setOffline(false);
  await expect(logEntries(phone)).toHaveText([/meanwhile/, /in the tunnel/]);
  await expect(phone.getByText("No connection")).toBeHidden();

  await phone.route("**/table.command", (route) => route.abort());
  const { key, command } = await loseCommand(phone, () => type(phone, "before the reload"));
  await vera.command(command, key);
  await expect(logEntries(phone)).toHaveCount(3);
  await phone.goto("/");
  await phone.unrouteAll({ behavior: "ignoreErrors" });
  const resent = phone.waitForResponse("**/table.command");
  await phone.goto(`/c/${gm.campaignId}`);
  expect((await resent).request().postDataJSON().key).toBe(key);
  expect(await said()).toEqual(["meanwhile", "in the tunnel", "before the reload"]);
});

test("a long log opens at the first unread entry, stays small, and holds still for a reader", async ({
  server,
  screens,
}) => {
  const gm = await openTable(server);
  const vera = await gm.seatGuest("Vera");
  for (let line = 1; line <= 260; line++) {
    const { seq } = await say(gm, `line ${line}.`);
    if (line === 100) await vera.command({ type: "log.read", seq });
  }
  const phone = await atLog(screens.phone(vera));
  const log = phone.getByRole("log");
  const line = (number) => log.getByText(`line ${number}.`);
  await expect(line(101)).toBeInViewport();
  await expect(log.getByText("New", { exact: true })).toBeInViewport();
  expect(await logEntries(phone).count()).toBeLessThanOrEqual(120);

  const place = async () => Math.round((await line(101).boundingBox()).y);
  const before = await place();
  const badge = phone.getByRole("button", { name: /^\d+ new$/ });
  const unread = parseInt(await badge.innerText());
  await phone.context().setOffline(true);
  await say(gm, "line 261.");
  await phone.context().setOffline(false);
  await expect(badge).toHaveText(`${unread + 1} new`);
  await say(gm, "line 262.");
  await expect(badge).toHaveText(`${unread + 2} new`);
  expect(await place()).toBe(before);

  await expect(async () => {
    await log.evaluate((box) => box.scrollTo(0, 0));
    await expect(line(1)).toBeInViewport({ timeout: 200 });
  }).toPass({ intervals: [50] });
  await badge.tap();
  await expect(line(262)).toBeInViewport();
  await say(gm, "line 263.");
  await expect(line(263)).toBeInViewport();
  expect(await logEntries(phone).count()).toBeLessThanOrEqual(120);
});

test("a question never takes the focus or a draft, and the GM can answer it by keyboard", async ({
  server,
  screens,
}) => {
  const gm = await openTable(server, "zone");
  const vera = await seatPlayer(gm, "Vera");
  const desk = await live(screens.desk(gm));
  const phone = await atLog(screens.phone(vera.seat));
  const box = phone.getByRole("textbox", { name: "Message" });
  await box.fill("half a thou");

  await gm.command({ type: "check.request", characterIds: [vera.id], test: "agility" });
  await expect(phone.getByRole("button", { name: "Your move" })).toBeVisible();
  await expect(phone).toHaveTitle(/^\(1\) Night Shift/);
  await expect(box).toBeFocused();

  await expect(desk.getByRole("list", { name: "Waiting" })).toContainText("Waiting for Vera");
  await desk.keyboard.press("d");
  await expect(phone).toHaveTitle(/^Night Shift/);
  await phone.reload();
  await atLog(phone);
  await expect(box).toHaveValue("half a thou");

  await type(phone, "/w Marina he lies");
  await expect(phone.getByText("The only command is /r.")).toBeVisible();
  await expect(box).toHaveValue("/w Marina he lies");
  await expect(phone.getByRole("button", { name: "Send" })).toBeDisabled();
});

test("a GM's phone offers Invite until a player joins, and keeps the link open", async ({
  server,
  screens,
}) => {
  const gm = await openTable(server);
  const phone = await live(screens.phone(gm));
  const invite = phone.getByRole("button", { name: "Invite", exact: true });
  await invite.tap();
  await gm.seatGuest("Vera");
  await expect(phone.getByText("No players yet")).toHaveCount(0);
  await expect(phone.getByRole("img", { name: "QR code of the link" })).toBeVisible();
});

test("a GM's phone shows those who knock one at a time", async ({ server, screens }) => {
  const gm = await openTable(server);
  const { token } = await gm.api.invite.create.mutate({ campaignId: gm.campaignId });
  for (const name of ["Vera", "Gleb"]) {
    const { seatId } = await gm.seatGuest(name);
    const stranger = new Client(server);
    await stranger.signIn("guest", { name, invite: token });
    await stranger.api.knock.start.mutate({ token, seatId });
  }
  const phone = await live(screens.phone(gm));
  await expect(phone.getByText("1 more at the door")).toBeVisible();
  await phone.getByRole("button", { name: "Let in" }).tap();
  await expect(phone.getByText("Gleb is back")).toBeVisible();
  await expect(phone.getByText("more at the door")).toHaveCount(0);
});
