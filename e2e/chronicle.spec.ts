import { readFile } from "node:fs/promises";
import { expect, openTable, test } from "./support/fixtures";
import { logEntries, moreTool, seatPlayer } from "./support/players";
import { live } from "./support/table-page";

const found = (page) => page.getByRole("main").getByRole("article");

async function downloaded(page, name) {
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name }).click();
  return readFile(await (await download).path(), "utf8");
}

test("an evening is played, recapped, searched, charted and downloaded", async ({
  server,
  screens,
}) => {
  const gm = await openTable(server);
  const vera = await seatPlayer(gm, "Vera");
  await gm.command({ type: "chat.say", text: "Before we begin" });
  const desk = await live(screens.desk(gm));
  const start = await moreTool(desk, "Start the evening");
  await start.getByLabel("Title").fill("Still Water");
  await start.getByRole("button", { name: "Start" }).click();
  await expect(logEntries(desk).last()).toHaveText("Evening 1 begins");

  await vera.seat.command({ type: "chat.say", text: "Пётр прячет <ключ>" });
  await gm.command({ type: "chat.say", text: "Пётр is the cultist", audience: "gm" });
  await server.dice.next(6, 6, 2);
  await vera.seat.command({ type: "dice.roll", expression: "3d6" });
  await gm.command({ type: "dice.roll", expression: "d20", audience: "gm" });
  await server.dice.next(6, 6, 6);
  await gm.command({ type: "damage.deal", characterIds: [vera.id], dice: 3 });
  await gm.command({ type: "xp.award", characterIds: [vera.id], xp: 7 });
  for (const text of ["прячет", "cultist"]) {
    const entry = logEntries(desk).filter({ hasText: text });
    await entry.hover();
    await entry.getByRole("button", { name: "Entry menu" }).click();
    await desk.getByRole("menuitem", { name: "Pin" }).click();
    await expect(entry).toContainText("Pinned");
  }

  await test.step("ending it drafts a recap from what everyone saw", async () => {
    const end = await moreTool(desk, "End the evening");
    await end.getByRole("button", { name: "End evening 1" }).click();
    const recap = end.getByLabel("Recap of evening 1");
    await expect(recap).toHaveValue(/Moments to remember[^]*прячет/);
    await expect(recap).not.toHaveValue(/cultist/);
    await recap.fill(`A *wet* night.\n\n${await recap.inputValue()}`);
    await end.getByRole("button", { name: "Publish" }).click();
    await expect(logEntries(desk).last().locator("em")).toHaveText("wet");
  });

  await test.step("the GM searches and filters everything", async () => {
    await desk.getByRole("link", { name: "Chronicle" }).click();
    await desk.getByRole("button", { name: /^Evening 1\. Still Water/ }).click();
    await expect(found(desk).first()).toContainText("A wet night");
    await expect(found(desk).nth(1)).toHaveText("Evening 1 begins");
    await desk.getByRole("searchbox").fill("ПЕТР");
    await expect(found(desk)).toHaveText([/прячет/, /cultist/]);
    await desk.getByRole("searchbox").fill("");
    await desk.getByRole("radio", { name: "Pinned" }).check();
    await expect(found(desk)).toHaveText([/прячет/, /cultist/]);
    expect(await downloaded(desk, "Download Markdown")).toContain("cultist");
  });

  await test.step("a player gets only what they may see", async () => {
    const phone = await live(screens.phone(vera.seat, "ru"));
    await phone.getByRole("button", { name: "Меню", exact: true }).tap();
    await phone.getByRole("menuitem", { name: "Хроника" }).tap();
    const file = await downloaded(phone, "Скачать Markdown");
    expect(file).toMatch(/^# Night Shift\n[^]*## Вечер 1\. Still Water[^]*Пётр прячет \\<ключ>/);
    expect(file).toMatch(/## Вечер 1\. Still Water((?!\n## )[^])*Итоги вечера 1/);
    expect(file).toContain("Vera бросает 3d6: \\[6 6 2\\] = 14");
    expect(file).not.toMatch(/cultist|d20/);

    await phone.getByRole("searchbox").fill("cultist");
    await expect(phone.getByText("Ничего не найдено")).toBeVisible();
    await phone.getByRole("searchbox").fill("3d6");
    await expect(found(phone)).toHaveCount(1);
    await phone.getByRole("button", { name: "Закрепить" }).tap();
    await expect(found(phone)).toContainText("Закреплено");

    await phone.getByRole("radio", { name: "Кубики" }).check();
    const chart = phone.getByRole("region", { name: "Vera · d6" });
    await expect(chart.getByRole("img")).toHaveAccessibleName(/грань 2: 1;.*грань 6: 2$/);
    await expect(chart).toContainText("В среднем 4,67, ожидается 3,5");
    await expect(phone.getByRole("region", { name: /d20/ })).toHaveCount(0);
  });
});

test("the table view shows the open table until it is revoked, and the GM can look as a player", async ({
  server,
  screens,
}) => {
  const gm = await openTable(server);
  const vera = await seatPlayer(gm, "Vera");
  const desk = await live(screens.desk(gm));
  const dialog = await moreTool(desk, "Table view");
  await dialog.getByRole("button", { name: "Create the link" }).click();
  const url = await dialog.getByRole("textbox").inputValue();
  const screen = await screens.desk();
  await screen.goto(url);
  await live(screen);

  await gm.command({ type: "chat.say", text: "For Vera", audience: [vera.seat.seatId] });
  await gm.command({ type: "chat.say", text: "For myself", audience: "gm" });
  await gm.command({ type: "chat.say", text: "For all" });
  await expect(logEntries(screen)).toHaveText([/For all/]);
  await expect(screen.getByRole("group", { name: "Vera" })).toBeVisible();
  await expect(screen.getByRole("textbox")).toHaveCount(0);

  await dialog.getByRole("button", { name: "Revoke the link" }).click();
  await expect(screen.getByRole("heading", { name: "This link no longer works" })).toBeVisible();
  await screen.reload();
  await expect(screen.getByRole("heading", { name: "This link no longer works" })).toBeVisible();

  await dialog.getByRole("link", { name: "See as Vera" }).click();
  await expect(desk.getByText("You see the table as Vera does.")).toBeVisible();
  await expect(logEntries(desk)).toHaveText([/For Vera/, /For all/]);
  await desk.getByRole("textbox", { name: /^Notes/ }).fill("Not mine to write");
  await desk.getByRole("button", { name: "Save notes" }).click();
  await expect(desk.getByText("This view is for looking only.")).toBeVisible();
});
