import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { expect, openTable, test } from "./support/fixtures";
import type { Seat } from "./support/seats";
import { workbook } from "./support/workbook";

async function openRules(page: Page, seat: Seat, hash: string) {
  await page.goto(`/c/${seat.campaignId}/rules#${hash}`);
  await page.locator("[data-link=live]").waitFor();
}

async function seatVera(gm: Seat) {
  const vera = await gm.seatGuest("Вера");
  const [template] = await gm.api.table.templates.query({ campaignId: gm.campaignId });
  await vera.command({ type: "character.take", templateId: template.id, name: "Вера" });
  const { records } = await vera.snapshot();
  return { vera, characterId: records.find(({ kind }) => kind === "character")?.id };
}

test("a GM edits a table and a setting; players see it at once, and old rolls keep their numbers", async ({
  server,
  screens,
}) => {
  const gm = await openTable(server);
  const { vera, characterId } = await seatVera(gm);
  const desk = await screens.desk(gm);
  const phone = await screens.phone(vera, "ru");
  const dialog = desk.getByRole("dialog");

  const contents = desk.getByRole("navigation", { name: "Contents", exact: true }).first();
  const card = (hasText: string) => phone.getByRole("listitem").filter({ hasText });

  await desk.getByRole("link", { name: "Rules", exact: true }).click();
  await contents.getByRole("link", { name: "Firearms" }).click();
  await openRules(phone, vera, "table-weapons");
  const pistol = desk.getByRole("row", { name: /^PM/ });
  await expect(pistol).toContainText("5* (house default)");
  await expect(desk.getByRole("row", { name: /^AK-47/ })).not.toContainText("house default");
  await expect(phone.getByRole("button", { name: /Изменить|Добавить/ })).toHaveCount(0);

  await desk.getByRole("button", { name: "Edit: PM" }).click();
  await dialog.getByLabel("Damage").fill("500");
  await dialog.getByRole("button", { name: "Save" }).click();
  await expect(dialog.getByRole("alert")).toContainText("100");
  await dialog.getByLabel("Damage").fill("7");
  await gm.command({
    type: "rows.update",
    table: "weapons",
    update: [{ id: "pm", values: { magazine: 12 } }],
  });
  await dialog.getByRole("button", { name: "Save" }).click();
  await expect(pistol).toContainText(/7● \(changed by the GM\)12●/);
  await expect(card("ПМ")).toContainText("7● (изменено Мастером)");

  await desk.getByRole("button", { name: "Add a row" }).click();
  await dialog.getByLabel("Name in Russian").fill("Наган");
  for (const [index, metres] of [8, 16, 32, 64, 128].entries()) {
    await dialog.getByLabel(`Range bands ${index + 1}`).fill(String(metres));
  }
  await dialog.getByLabel("Damage").fill("5");
  await dialog.getByLabel("Magazine").fill("7");
  await dialog.getByRole("button", { name: "Save" }).click();
  await expect(card("Наган")).toContainText("8/16/32/64/128");

  await desk.getByRole("button", { name: "Edit: PM" }).click();
  await dialog.getByRole("button", { name: "Reset to default" }).click();
  await expect(pistol).not.toContainText("changed by the GM");
  await desk.getByRole("button", { name: "Reset the table" }).click();
  await dialog.getByRole("button", { name: "Reset the table" }).click();
  await expect(card("Наган")).toHaveCount(0);

  await server.dice.next([6, 6, 6], [6, 6, 6]);
  await gm.command({ type: "damage.deal", characterIds: [characterId], dice: 3 });
  await gm.command({ type: "damage.deal", characterIds: [characterId], dice: 3 });
  await contents.getByRole("link", { name: "Wound pyramid" }).click();
  await desk.getByRole("button", { name: /^Edit: Light/i }).click();
  await dialog.getByLabel("Circles").fill("1");
  await dialog.getByRole("button", { name: "Save" }).click();
  await expect(dialog.getByRole("alert")).toContainText("Вера");
  await dialog.getByRole("button", { name: "Close" }).click();

  const rollOneDie = async () => {
    await server.dice.next(4);
    const terms = { test: { attribute: "strength" }, modifier: -20, difficulty: 4 };
    await gm.command({ type: "check.roll", characterId, ...terms });
  };
  await vera.command({ type: "order.set", characterId, order: "luck", value: "never" });
  await rollOneDie();
  await contents.getByRole("link", { name: "Settings" }).click();
  const checks = desk.getByRole("region", { name: "Checks" });
  await checks.getByRole("button", { name: "Edit" }).click();
  await dialog.getByLabel("Meeting the difficulty succeeds").uncheck();
  await dialog.getByRole("button", { name: "Save" }).click();
  await expect(checks).toContainText("default: yes no●");
  await phone.getByRole("combobox", { name: "Содержание" }).selectOption({ label: "Настройки" });
  await expect(phone.getByRole("region", { name: "Проверки" })).toContainText("нет●");
  await rollOneDie();

  await desk.getByRole("link", { name: "Table", exact: true }).click();
  const log = desk.getByRole("log");
  await expect(log).toContainText("Firearms, “PM”. Damage: 5 → 7");
  const cards = log.getByRole("article");
  await expect(cards.nth(-3)).toContainText(/success/i);
  await expect(cards.nth(-2)).toContainText("Meeting the difficulty succeeds: yes → no");
  await expect(cards.nth(-1)).toContainText(/fail/i);
});

test("a table comes from a spreadsheet, with a preview, all or nothing, and goes back to one", async ({
  server,
  screens,
}) => {
  const gm = await openTable(server);
  const desk = await screens.desk(gm);
  const dialog = desk.getByRole("dialog");
  const apply = dialog.getByRole("button", { name: "Apply the changes" });
  const preview = dialog.getByRole("region", { name: "What will change" });
  await openRules(desk, gm, "table-weapons");

  await desk.getByRole("button", { name: "From a spreadsheet" }).click();
  const pasted =
    "Моё оружие\n\nНАЗВАНИЕ\tТочность\tПовреждение\tМагазин\tОчередь\tЦена\nАК-47\t50/100/200/400/800\t9\t30\t4/3\t900\n=Пулемёт\t75/150/300/600/1200\t9\t47\t06.мар\t2000";
  await dialog.getByLabel(/^Paste/).fill(pasted);
  await expect(dialog.getByRole("alert")).toContainText(/Row 5\. “Burst” holds “06\.мар”.*date/);
  await expect(apply).toBeDisabled();

  await dialog.getByLabel(/^Paste/).fill(pasted.replace("06.мар", "6/3"));
  await expect(preview).toContainText("1 to add, 1 to change, 0 to remove");
  await expect(preview).toContainText("Damage: 8 → 9");
  await expect(dialog.getByLabel("Column “Цена”").locator(":checked")).toHaveText("Skip");
  await apply.click();
  await expect(desk.getByRole("row", { name: /^=Пулемёт/ })).toContainText("6/3");

  const downloading = desk.waitForEvent("download");
  await desk.getByRole("button", { name: "Download CSV" }).click();
  const download = await downloading;
  const csv = await readFile(await download.path(), "utf8");
  expect(download.suggestedFilename()).toBe("Firearms.csv");
  expect(csv).toContain("'=Пулемёт,'75/150/300/600/1200,9,47,'6/3");

  const phone = await screens.phone(gm, "ru");
  await openRules(phone, gm, "table-weapons");
  await phone.getByRole("button", { name: "Из электронной таблицы" }).click();
  const letters = new TextDecoder("windows-1251").decode(
    Uint8Array.from({ length: 256 }, (_, n) => n),
  );
  const edited = csv
    .slice(1)
    .replace(/TT,.*\r\n/, "")
    .replace(",47,", ",63,")
    .replaceAll(",", ";");
  const buffer = Buffer.from([...edited].map((letter) => letters.indexOf(letter)));
  await phone
    .getByLabel("Выбрать файл XLSX или CSV")
    .setInputFiles({ name: "оружие.csv", mimeType: "text/csv", buffer });
  await phone.getByLabel("Удалить 1 строку, которой нет в файле").check();
  await expect(phone.getByRole("region", { name: "Что изменится" })).toContainText(
    "Новых: 0, изменится: 1, удалится: 1",
  );
  await phone.getByRole("button", { name: "Применить изменения" }).click();
  await expect(desk.getByRole("row", { name: /^=Пулемёт/ })).toContainText("63");
  await expect(desk.getByRole("row", { name: /^TT/ })).toHaveCount(0);
});

test("a workbook in the book's own words replaces the firearms, and says who would lose what", async ({
  server,
  screens,
}) => {
  const gm = await openTable(server);
  const desk = await screens.desk(gm);
  const dialog = desk.getByRole("dialog");
  const preview = dialog.getByRole("region", { name: "What will change" });
  const buffer = workbook({
    Notes: [["Bring dice"]],
    Guns: [
      ["Ствол", "Пв.", "Рожок", "Оч."],
      ["АКМ / АК-47", "9d6", 45, "4/3"],
      ["Табельный", 6, 8, null],
    ],
  });
  await openRules(desk, gm, "table-weapons");
  await desk.getByRole("button", { name: "From a spreadsheet" }).click();
  await dialog.getByLabel("Choose a file").setInputFiles({ name: "a.xlsx", mimeType: "", buffer });
  await expect(dialog.getByLabel("Sheet").locator(":checked")).toHaveText("Guns");
  await expect(dialog.getByLabel("Row 2: АКМ / АК-47")).toHaveValue("ak47");
  await dialog.getByLabel("Column “Рожок”").selectOption("Magazine");
  await dialog.getByLabel("Row 3: Табельный").selectOption("Skip");
  await dialog.getByLabel(/^Remove the 6 rows/).check();
  await expect(preview).toContainText(/removed PM.*ready-made characters and foes lose it/);

  await dialog.getByLabel("Row 3: Табельный").selectOption("PM");
  await expect(preview).toContainText("0 to add, 2 to change, 5 to remove");
  await dialog.getByRole("button", { name: "Apply the changes" }).click();
  await expect(desk.getByRole("row", { name: /^AK-47/ })).toContainText(/9●.*45●/);
  await expect(desk.getByRole("row", { name: /^PM/ })).toContainText("6●");
});

for (const ruleset of ["aquarius", "zone"] as const) {
  test(`every table and every group of settings of ${ruleset} has a form that saves`, async ({
    server,
    screens,
  }) => {
    const gm = await openTable(server, ruleset);
    const { tables, settings } = await gm.api.rules.forms.query({ campaignId: gm.campaignId });
    const desk = await screens.desk(gm, "ru");
    const dialog = desk.getByRole("dialog");
    const save = async () => {
      await dialog.getByRole("button", { name: "Сохранить" }).click();
      await expect(dialog).toHaveCount(0);
    };

    await openRules(desk, gm, "settings");
    for (const { title } of settings) {
      await desk.getByRole("region", { name: title.ru, exact: true }).getByRole("button").click();
      await save();
    }
    for (const { name, defaults } of tables) {
      await desk.locator(`nav a[href="#table-${name}"]`).click();
      await desk
        .getByRole("button", { name: `Изменить: ${defaults[0].name.ru}`, exact: true })
        .click();
      await dialog.getByLabel("Название по-русски").fill(`Своё ${name}`);
      await save();
      await expect(desk.getByRole("main")).toContainText(`Своё ${name}●`);
    }
  });
}
