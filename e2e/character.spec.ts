import { expect, openTable, test } from "./support/fixtures";
import { button, choose, latestEntry, live, tab } from "./support/table-page";

async function step(scope, label, times = 1) {
  for (let count = 0; count < times; count++) await button(scope, label).click();
}

test("a player builds a character on a phone, the GM approves it, and it grows", async ({
  server,
  screens,
}) => {
  const gm = await openTable(server);
  const desk = await live(screens.desk(gm));
  const phone = await live(screens.phone(await gm.seatGuest("Lena"), "ru"));
  const form = phone.getByRole("dialog");

  await test.step("the budget runs, and overspending is explained", async () => {
    await button(phone, /своего/).click();
    await form.getByLabel("Имя персонажа").fill("Зоя");
    for (const attribute of ["Сила", "Ловкость", "Выносливость", "Образование", "Мышление"]) {
      await step(form, `${attribute}: больше`, 4);
    }
    await step(form, "Везение: больше");
    await expect(form.getByRole("alert")).toContainText("Бюджет в 100 превышен на 5");
    await step(form, "Сила: меньше", 4);
    await step(form, "Выносливость: меньше", 3);
    await expect(form.getByText("осталось 30 плюшек")).toBeVisible();
  });

  await test.step("the draft survives a reload", async () => {
    await live(phone.reload().then(() => phone));
    await button(phone, /своего/).click();
    await expect(form.getByLabel("Имя персонажа")).toHaveValue("Зоя");
    await expect(form.getByText("осталось 30 плюшек")).toBeVisible();
  });

  await test.step("skills with a branch, traits, gear and belongings", async () => {
    await button(form, "Дальше: Навыки").click();
    await step(form, "Стрельба: больше", 3);
    await form.getByText("Иностранный язык: добавить область").click();
    await form.getByLabel("Область навыка «Иностранный язык»").fill("Латынь");
    await button(form, "Добавить: Иностранный язык").click();
    await button(form, "Дальше: Черты").click();
    await form.getByRole("checkbox", { name: /Снайпер/ }).check();
    await form.getByText("Своя особенность или недостаток").click();
    await form.getByLabel("В чём она").fill("Боится воды");
    await step(form, "Цена: меньше", 2);
    await button(form, "Добавить особенность").click();
    await button(form, "Дальше: Вещи").click();
    await form.getByLabel("Добавить оружие").selectOption({ label: "СВД" });
    await form.getByLabel("Броня").selectOption({ label: "Бронежилет" });
    await form.getByRole("textbox", { name: "Вещи" }).fill("Фонарь");
    await expect(form.getByText("В игру переходит 23 плюшки")).toBeVisible();
    await button(form, "Отправить Мастеру").click();
  });

  await test.step("the GM reads the sheet and approves it", async () => {
    await button(desk, "Review").click();
    await expect(desk.getByRole("dialog")).toContainText("Foreign language: Латынь");
    await expect(desk.getByRole("dialog")).toContainText("Боится воды");
    await button(desk, "Approve").click();
    await expect(desk.getByRole("group", { name: "Зоя" })).toBeVisible();
  });

  await test.step("the sheet rolls a skill with one tap", async () => {
    await tab(phone, "Лист").click();
    await expect(phone.getByRole("definition").first()).toHaveText("10");
    await server.dice.next(6, 6, 6, 5, 4, 3, 2, 1);
    expect(await screens.taps(phone, () => button(phone, "Бросить «Стрельба»: 8d6").click())).toBe(
      1,
    );
    await expect(latestEntry(desk)).toContainText(/Shooting.*Success.*33\s*vs 15/);
  });

  await test.step("xp is awarded and spent, and the ledger keeps it all", async () => {
    await choose(desk, "Award xp");
    await desk.getByLabel("For what").fill("Still Water");
    await button(desk, "Give 3 xp to 1 character").click();
    await tab(phone, "Лист").click();
    await phone.getByText("Потратить плюшки").click();
    await button(phone, "Повысить «Стрельба» до 4: 3 плюшки").click();
    await button(phone, "Повысить «Сила» до 2: 5 плюшек").click();
    await button(desk, /The training is done/).click();
    await phone.getByText("История плюшек").click();
    await expect(
      phone.getByRole("list", { name: "История плюшек" }).getByRole("listitem"),
    ).toHaveText([
      /−5Сила 2.*= 18/,
      /−3Стрельба 4.*= 23/,
      /\+3Награда: Still Water.*= 26/,
      "В начале игры = 23",
    ]);
  });
});

test("a ready-made character is edited from both sides at once, printed on one page, and has company", async ({
  server,
  screens,
}) => {
  const gm = await openTable(server);
  const desk = await live(screens.desk(gm));
  const { token } = await gm.api.invite.create.mutate({ campaignId: gm.campaignId });
  const phone = await screens.phone();
  await phone.goto(`/join/${token}`);

  const taps = await screens.taps(phone, async () => {
    await phone.getByLabel("Your name").fill("Anna");
    await button(phone, "Join the table").click();
    for (const role of ["Shooter", "Brawler", "Driver", "Doctor", "Mage", "Psychic"]) {
      await expect(button(phone, new RegExp(`${role}\\.`))).toBeVisible();
    }
    await button(phone, /^Vera/).click();
    await expect(desk.getByRole("group", { name: "Vera" })).toBeVisible();
  });
  expect(taps).toBeLessThanOrEqual(3);

  await test.step("the player's draft and focus outlast the GM's edit, and both are kept", async () => {
    await tab(phone, "Sheet").click();
    const belongings = phone.getByRole("textbox", { name: "Belongings" });
    await belongings.fill("A stolen key");
    await choose(desk, "Edit the sheet", "Actions: Vera");
    await step(desk, "Strength: more", 4);
    await desk.getByRole("radio", { name: "State" }).check();
    await button(desk, "Save as a ruling").click();
    await expect(button(phone, "Roll Strength: 6d6")).toBeAttached();
    await expect(belongings).toBeFocused();
    await button(phone, "Save belongings").click();
    await button(desk.getByRole("group", { name: "Vera" }), "Vera").click();
    await expect(desk.getByRole("textbox", { name: "Belongings" })).toHaveValue("A stolen key");
  });

  await test.step("it prints on one page", async () => {
    await desk.evaluate(() => {
      window.print = () =>
        void (document.title = document.body.lastElementChild?.textContent ?? "");
    });
    await button(desk, "Print the sheet").click();
    await expect(desk, "the sheet is there by the time it is printed").toHaveTitle(/A stolen key/);
    await desk.emulateMedia({ media: "print" });
    await expect(desk.getByText("A stolen key").filter({ visible: true })).toHaveCount(1);
    await expect(desk.getByRole("log")).toBeHidden();
    const pdf = await desk.pdf({ format: "A4" });
    expect(pdf.toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
    await desk.emulateMedia({ media: "screen" });
    await desk.keyboard.press("Escape");
  });

  await test.step("one player has two characters", async () => {
    await choose(phone, "Add a character", "Menu");
    await button(phone, /^Irina/).click();
    await expect(desk.getByRole("group", { name: "Irina" })).toContainText("online");
    await expect(button(phone, /Switch character/)).toBeVisible();
  });
});
