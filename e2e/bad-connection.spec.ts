import sharp from "sharp";
import { expect, openTable, test } from "./support/fixtures";
import { logEntries, moreTool, seatPlayer } from "./support/players";
import { judgeCommands, loseCommand } from "./support/socket-commands";
import { button, choose, live, tab } from "./support/table-page";

const COMMANDS = "**/table.command";

const box = (page) => page.getByRole("textbox", { name: "Message" });
const story = (page) => page.getByLabel("Story");
const dialog = (page) => page.getByRole("dialog");
const unsent = (scope) => scope.getByRole("list", { name: "Unsent" }).getByRole("listitem");
const say = (seat, text, audience = "all") => seat.command({ type: "chat.say", text, audience });

async function atLog(opening) {
  const page = await live(opening);
  await tab(page, "Log").tap();
  return page;
}

async function type(page, text) {
  await box(page).fill(text);
  await box(page).press("Enter");
}

async function setOffline(page, offline) {
  await page.context().setOffline(offline);
  await expect(page.getByText("No connection")).toBeVisible({ visible: offline });
}

async function setHidden(page, hidden) {
  await page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}

/** What the server holds of one kind: words, or a roll's expression. */
async function written(seat, kind) {
  const { entries } = await seat.snapshot();
  return entries
    .filter((entry) => entry.kind === kind)
    .map(({ view }) => view.text ?? view.roll.expression);
}

async function views(seat, kind) {
  const { records } = await seat.snapshot();
  return records.filter((record) => record.kind === kind).map(({ view }) => view);
}

test("with no connection, posts and lines wait in sight, can be mended, and go once each", async ({
  server,
  screens,
}) => {
  const gm = await openTable(server);
  const vera = await seatPlayer(gm, "Vera");
  const phone = await atLog(screens.phone(vera.seat));
  const log = phone.getByRole("log");

  await button(phone, "Write a post").tap();
  await story(phone).fill("I kick teh door.");
  await button(phone, "Attach dice").tap();
  await setOffline(phone, true);
  await button(phone, "Post").tap();
  await expect(dialog(phone)).toHaveCount(0);
  await expect(unsent(log)).toHaveText([/teh door.*Waiting to be sent/s]);

  await test.step("the editor opens empty, and takes the waiting post back to mend", async () => {
    await button(phone, "Write a post").tap();
    await expect(story(phone)).toHaveValue("");
    await button(unsent(dialog(phone)), "Edit").tap();
    await expect(story(phone)).toHaveValue("I kick teh door.");
    await story(phone).fill("I kick the door.");
    await button(phone, "Post").tap();
    await expect(dialog(phone)).toHaveCount(0);
  });

  await test.step("the same line twice is two lines, and a withdrawn one is none", async () => {
    for (const text of ["/r d6", "/r d6", "yes", "yes", "never mind"]) await type(phone, text);
    await expect(unsent(log)).toHaveCount(6);
    await button(unsent(log).last(), "Withdraw").tap();
    await expect(phone.getByText("5 actions will be sent")).toBeVisible();
    await button(unsent(log).filter({ hasText: "Not sent" }), "Discard").tap();
  });

  await test.step("the next post stays open and whole when they go", async () => {
    await button(phone, "Write a post").tap();
    await story(phone).fill("Inside, it is dark");
    await setOffline(phone, false);
    await expect(unsent(phone)).toHaveCount(0);
    await expect(story(phone)).toHaveValue("Inside, it is dark");
  });

  expect(await written(gm, "post")).toEqual(["I kick the door."]);
  expect(await written(gm, "dice")).toEqual(["d20", "d6", "d6"]);
  expect(await written(gm, "chat")).toEqual(["yes", "yes"]);
});

test("a request that hangs is shown and tried again, and taking it back cannot double it", async ({
  server,
  screens,
}) => {
  const gm = await openTable(server);
  const vera = await gm.seatGuest("Vera");
  const phone = await screens.phone(vera);
  await phone.clock.install();
  await phone.reload();
  await atLog(phone);

  async function hanging(text) {
    await live(phone);
    const letter = await loseCommand(phone, () => type(phone, text));
    await phone.clock.fastForward(4500);
    await expect(phone.getByText("No connection")).toBeVisible();
    return letter;
  }

  const first = await hanging("anyone there?");
  await type(phone, "hello?");
  await expect(unsent(phone)).toHaveText([/anyone there/, /hello/]);
  const retry = phone.waitForRequest(COMMANDS);
  await phone.clock.fastForward(4000);
  expect((await retry).postDataJSON().key).toBe(first.key);
  await expect(logEntries(phone)).toHaveText([/anyone there/, /hello/]);
  await expect(phone.getByText("No connection")).toBeHidden();

  await test.step("one that was lost on the way comes back, and cannot land later", async () => {
    const { command, key } = await hanging("a tpyo");
    await button(unsent(phone), "Edit").tap();
    await expect(box(phone)).toHaveValue("a tpyo");
    await expect(vera.command(command, key)).rejects.toMatchObject({
      data: { refusal: { code: "key-reused" } },
    });
  });

  await test.step("one whose reply was lost stays sent", async () => {
    const { command, key } = await hanging("it got through");
    await vera.command(command, key);
    await button(unsent(phone), "Edit").tap();
    await expect(phone.getByText("It had already reached the table")).toBeVisible();
    await expect(box(phone)).toHaveValue("");
  });
  expect(await written(gm, "chat")).toEqual(["anyone there?", "hello?", "it got through"]);
});

test("what arrives while a phone sleeps or is cut off is new when it is back", async ({
  server,
  screens,
}) => {
  const gm = await openTable(server);
  const vera = await gm.seatGuest("Vera");
  await say(gm, "Good evening");
  const phone = await atLog(screens.phone(vera));
  const log = phone.getByRole("log");

  async function arrive(name, count) {
    await say(gm, `${name} whisper.`, [vera.seatId]);
    for (let line = 2; line <= count; line++) await say(gm, `${name} ${line}.`);
  }

  async function expectNew(name, count) {
    await expect(log.locator("p:text-is('New') + article")).toContainText(`${name} whisper.`);
    await expect(log.getByText(`${name} whisper.`)).toBeInViewport();
    const badge = phone.getByRole("button", { name: /^\d+ new$/ });
    expect(parseInt(await badge.innerText())).toBeGreaterThan(count - 10);
    await badge.tap();
    await expect(log.getByText(`${name} ${count}.`)).toBeInViewport();
    await tab(phone, "Now").tap();
    await expect(tab(phone, "Log")).not.toHaveAttribute("title", "New");
    await tab(phone, "Log").tap();
  }

  await test.step("locked, with the link up", async () => {
    await expect(tab(phone, "Log")).not.toHaveAttribute("title", "New");
    await setHidden(phone, true);
    await arrive("Locked", 20);
    await setHidden(phone, false);
    await expectNew("Locked", 20);
  });

  await test.step("locked, and the link comes back after the screen", async () => {
    await setHidden(phone, true);
    await setOffline(phone, true);
    await arrive("Asleep", 20);
    await setHidden(phone, false);
    await setOffline(phone, false);
    await expectNew("Asleep", 20);
  });

  await test.step("cut off for more than a snapshot holds, with a line of her own waiting", async () => {
    await setOffline(phone, true);
    await type(phone, "still here");
    await arrive("Tunnel", 150);
    await setOffline(phone, false);
    await expect(unsent(phone)).toHaveCount(0);
    await expectNew("Tunnel", 150);
  });
});

test("a refused whisper stays a whisper, the pen follows the header, and Enter sends mid-word", async ({
  server,
  screens,
}) => {
  const gm = await openTable(server);
  const vera = await seatPlayer(gm, "Vera");
  const gleb = await gm.seatGuest("Gleb");
  const phone = await atLog(screens.phone(vera.seat));

  await test.step("Enter on an Android keyboard, and in a Japanese input method", async () => {
    const keyboard = await phone.context().newCDPSession(phone);
    const compose = (text) =>
      keyboard.send("Input.imeSetComposition", { text, selectionStart: 2, selectionEnd: 2 });
    const enter = (windowsVirtualKeyCode) =>
      keyboard.send("Input.dispatchKeyEvent", {
        type: "rawKeyDown",
        key: "Enter",
        windowsVirtualKeyCode,
      });
    await box(phone).focus();
    await compose("да");
    await enter(229);
    await expect(box(phone)).toHaveValue("да");
    await enter(13);
    await expect(logEntries(phone).last()).toContainText("да");
    await expect(box(phone)).toHaveValue("");
    await box(phone).fill("one");
    await box(phone).press("Shift+Enter");
    await box(phone).pressSequentially("two");
    await phone.keyboard.insertText("\n");
    await expect.poll(() => written(gm, "chat")).toEqual(["да", "one\ntwo"]);
  });

  await test.step("a whisper to someone who has left", async () => {
    await choose(phone, "To Gleb", "To all");
    await setOffline(phone, true);
    await type(phone, "I have the key");
    await type(phone, "and the map");
    await choose(phone, "To all", "To Gleb");
    await gm.command({ type: "seat.remove", seatId: gleb.seatId });
    await setOffline(phone, false);
    await expect(box(phone)).toHaveValue("I have the key");
    await expect(button(phone, "Choose")).toBeVisible();
    await expect(unsent(phone)).toHaveText([/and the map.*Not sent · whisper/s]);
    await box(phone).fill("");
  });

  await test.step("with two characters", async () => {
    await gm.command({ type: "character.add", copyOf: vera.id, name: "Asya" });
    const { id: characterId } = (await views(gm, "character")).find(({ name }) => name === "Asya");
    await gm.command({ type: "character.assign", characterId, seatId: vera.seat.seatId });
    for (const name of ["Asya", "Vera"]) {
      await choose(phone, name, "Switch character");
      await button(phone, "Write a post").tap();
      await expect(dialog(phone)).toHaveAccessibleName(`${name}’s post`);
      await button(phone, "Close").tap();
    }
  });
});

test("a GM's half-done work outlives Esc, a reload, an upload and a restart", async ({
  server,
  screens,
}) => {
  const gm = await openTable(server);
  await seatPlayer(gm, "Vera");
  const desk = await live(screens.desk(gm));

  await test.step("a ritual and the ticks of who is awaited", async () => {
    await button(await moreTool(desk, "Rituals"), "Write a ritual").click();
    await desk.getByLabel("Name", { exact: true }).fill("Cold iron");
    await desk.keyboard.press("Escape");
    await button(desk, "Write a post").click();
    await desk.getByRole("checkbox", { name: "Vera" }).check();
    await desk.reload();
    await button(await live(desk), "Write a post").click();
    await expect(desk.getByRole("checkbox", { name: "Vera" })).toBeChecked();
    await desk.keyboard.press("Escape");
    await button(await moreTool(desk, "Rituals"), "Go on writing").click();
    await expect(desk.getByLabel("Name", { exact: true })).toHaveValue("Cold iron");
  });

  await test.step("a handout's picture", async () => {
    await desk.goto(`/c/${gm.campaignId}/prep`);
    await (await live(desk)).getByRole("radio", { name: "Handouts" }).check();
    await button(desk, "New handout").click();
    await desk.getByLabel("Title").fill("The letter");
    const uploading = new Promise((held) => desk.route("**/images?*", held));
    const create = { width: 40, height: 30, channels: 3, background: "tan" };
    const buffer = await sharp({ create }).png().toBuffer();
    await dialog(desk)
      .locator("[type=file]")
      .setInputFiles({ name: "a.png", mimeType: "image/png", buffer });
    await expect(dialog(desk).locator("[type=submit]")).toBeDisabled();
    await desk.keyboard.press("Escape");
    await (await uploading).continue();
    await button(desk, "New handout").click();
    await expect(dialog(desk).locator("img")).toBeVisible();
  });

  await test.step("saved while the server is down, it waits, and is saved once", async () => {
    await server.kill();
    await expect(desk.getByText("No connection")).toBeVisible();
    await dialog(desk).locator("[type=submit]").click();
    await desk.keyboard.press("Escape");
    await button(desk, "New handout").click();
    await expect(dialog(desk)).toContainText("Waiting to be sent");
    await expect(dialog(desk).locator("[type=submit]")).toBeDisabled();
    await server.start();
    await expect(desk.getByLabel("Title")).toHaveValue("");
    expect(await views(gm, "handout")).toMatchObject([
      { title: "The letter", imageId: expect.any(String) },
    ]);
  });
});

test("giving up a ritual asks first, and the log says so", async ({ server, screens }) => {
  const gm = await openTable(server);
  const { seat, id: characterId } = await seatPlayer(gm, "Mark", "mage");
  const [{ sheet }] = await views(seat, "character");
  await seat.command({ type: "ritual.start", characterId, ritualId: sheet.rituals[0] });
  const phone = await live(screens.phone(seat));

  await button(phone, "Give it up").tap();
  await button(dialog(phone), "Cancel").tap();
  expect(await views(gm, "rite")).toHaveLength(1);
  await button(phone, "Give it up").tap();
  await button(dialog(phone), "Give it up").tap();
  await expect(phone.getByRole("article").filter({ hasText: "Mark gives up" })).toBeVisible();
});

test("what release 0.1.0 left on a device is opened, and sent once", async ({
  server,
  screens,
}) => {
  const gm = await openTable(server);
  const vera = await seatPlayer(gm, "Vera");
  const phone = await screens.phone(vera.seat.client);
  const seat = `${gm.campaignId}:${vera.seat.seatId}`;
  const arrived = { type: "chat.say", text: "arrived", audience: "all" };
  await vera.seat.command(arrived, "old-1");
  const left = {
    [`outbox:${seat}`]: JSON.stringify([
      { key: "old-1", command: arrived },
      { key: "old-2", command: { ...arrived, text: "never left" } },
    ]),
    [`${seat}:chat`]: "half a whisper",
    [`${seat}:chat-to`]: "gm",
    [`${seat}:post:text`]: "Half a post",
    [`${seat}:post:dice`]: "\n2d6",
    [`belongings:${vera.id}`]: "A torch",
  };
  await phone.evaluate((items) => {
    for (const [key, text] of Object.entries(items)) localStorage.setItem(`shirma:${key}`, text);
  }, left);
  await phone.goto(`/c/${gm.campaignId}`);

  await atLog(phone);
  await expect.poll(() => written(gm, "chat")).toEqual(["arrived", "never left"]);
  await expect(box(phone)).toHaveValue("half a whisper");
  await expect(button(phone, "To the GM")).toBeVisible();
  await box(phone).fill("");
  await button(phone, "Write a post").tap();
  await expect(story(phone)).toHaveValue("Half a post");
  await expect(phone.getByLabel("Roll 1", { exact: true })).toHaveValue("2d6");
  await button(phone, "Close").tap();
  await tab(phone, "Sheet").tap();
  await expect(phone.getByRole("textbox", { name: "Belongings" })).toHaveValue("A torch");
});

test("a form sends the number that was typed, or nothing", async ({ server, screens }) => {
  const gm = await openTable(server);
  await seatPlayer(gm, "Vera");
  const desk = await live(screens.desk(gm));
  const sent = [];
  await judgeCommands(desk, ({ command }) => {
    sent.push(command);
    return "pass";
  });

  await button(desk, "Award xp").click();
  const award = dialog(desk);
  const xp = award.getByRole("spinbutton");
  for (const [text, error] of [
    ["5000", "At most"],
    ["2,5", "whole number"],
    ["", "Enter a number"],
  ]) {
    await xp.clear();
    await xp.pressSequentially(text);
    await award.locator("[data-size=large]").click();
    await expect(award.getByRole("alert")).toContainText(error);
    await expect(xp).toBeFocused();
  }
  await desk.keyboard.press("Escape");

  await button(desk, "Advance time").click();
  await desk.getByRole("radio", { name: "Another span" }).check();
  await dialog(desk).getByRole("combobox").selectOption("hour");
  await desk.getByRole("spinbutton").fill("1,5");
  await dialog(desk).locator("[data-size=large]").click();
  await expect(dialog(desk)).toHaveCount(0);
  expect(sent).toMatchObject([{ type: "clock.advance", seconds: 5400 }]);
});
