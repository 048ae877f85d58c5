import { expect, test } from "./support/fixtures";
import { PASSWORD } from "./support/seats";
import { button, choose, latestEntry, live, tab } from "./support/table-page";
import { wiretap } from "./support/wiretap";

// As a newcomer runs it: the embedded database, and the owner's link.
test.use({ serverOptions: { database: "embedded", env: { SIGNUP: "invite" } } });

const SIXES = Array(30).fill(6);
const orderOn = (page, name = "Round order") =>
  page.getByRole("region", { name }).getByRole("listitem");
const pyramidOf = (desk, name) =>
  desk.getByRole("group", { name }).getByRole("img", { name: /ounds/ });

async function sitDown({ server, screens }) {
  const desk = await screens.desk();
  await desk.goto(server.ownerPath);
  await desk.getByLabel("Your name").fill("Marina");
  await desk.getByLabel("Login").fill("marina");
  await desk.getByLabel("Password", { exact: true }).fill(PASSWORD);
  await button(desk, "Create the account").click();
  await button(desk, "New campaign").click();
  await desk.getByLabel("Campaign name").fill("Case 7: Still Water");
  await button(desk, "Create").click();
  await live(desk);
  await button(desk, "Invite").click();
  await expect(desk.getByRole("img", { name: "QR code of the link" })).toBeVisible();
  const link = await desk.getByRole("textbox", { name: "Link" }).inputValue();
  expect(link).toMatch(/^http:\/\/table\.test:\d+\/join\//);
  await button(desk, "Close").click();

  const vera = await screens.phone(undefined, "ru");
  const gleb = await screens.phone();
  const heard = { vera: wiretap(vera), gleb: wiretap(gleb) };
  for (const [phone, field, name, join, character] of [
    [vera, "Ваше имя", "Аня", "Сесть за стол", /^Вера/],
    [gleb, "Your name", "Boris", "Join the table", /^Gleb/],
  ]) {
    await phone.goto(link);
    expect(await phone.evaluate(() => isSecureContext)).toBe(false);
    const taps = await screens.taps(phone, async () => {
      await phone.getByLabel(field).fill(name);
      await button(phone, join).click();
      await button(await live(phone), character).click();
    });
    expect(taps).toBeLessThanOrEqual(3);
  }
  const returning = await screens.taps(gleb, async () => {
    await gleb.goto(link);
    await expect((await live(gleb)).getByLabel("My character")).toContainText("Gleb");
  });
  expect(returning).toBe(0);
  await expect(desk.getByRole("group", { name: "Вера" })).toContainText("online");
  await expect(desk.getByRole("group", { name: "Gleb" })).toContainText("online");
  return { server, screens, desk, vera, gleb, heard };
}

async function checksAndLuck({ server, screens, desk, vera, gleb }) {
  const asking = await screens.taps(desk, async () => {
    await button(desk, "Ask for a roll").click();
    await desk.getByRole("checkbox", { name: "Вера" }).check();
    await desk.getByRole("radio", { name: "Observation" }).check();
    await desk.getByLabel("What is at stake?").fill("Кто-то стоит за шторой?");
    await button(desk, "20 Hard 64%").click();
  });
  expect(asking).toBeLessThanOrEqual(4);
  await expect(vera.getByText("Наблюдательность 3")).toBeVisible();
  await expect(vera.getByText("64%")).toBeVisible();
  await server.dice.next(3, 1, 4, 2, 2, 5);
  expect(await screens.taps(vera, () => button(vera, "Бросить 6 кубиков").click())).toBe(1);
  await expect(vera.getByRole("heading", { name: "Не хватает трёх" })).toBeVisible();

  // The prompt is stored: it outlives the server and the page.
  await server.restart();
  await vera.reload();
  await server.dice.next(4);
  await button(await live(vera), /Кубик за Везение.*67%/).click();
  await expect(latestEntry(await live(desk))).toContainText(/Observation.*Success.*21\s*vs 20/);
  await expect(desk.getByRole("log").getByRole("article")).toHaveCount(1);
  await expect(vera.getByRole("img", { name: "Везение: 2 из 3" })).toBeVisible();

  await tab(await live(gleb), "Sheet").click();
  await button(gleb, "Lockpicking 3").click();
  await expect(gleb.getByRole("dialog")).toContainText(
    /Agility 4.*Lockpicking 3.*7d6 against 15.*99%/,
  );
  await server.dice.next(2, 2, 2, 2, 2, 2, 1, 5);
  await button(gleb, "Roll 7 dice").click();
  await tab(gleb, "Now").click();
  await button(gleb, /A die for 1 xp/).click();
  await expect(latestEntry(desk)).toContainText(/Lockpicking.*Success.*xp.*18\s*vs 15/);
}

async function secrets({ desk, vera, gleb, heard }) {
  await button(desk, "Ask for a roll").click();
  await desk.getByRole("radio", { name: "Stealth" }).check();
  await desk.getByLabel("Keep the difficulty secret").check();
  await desk.getByLabel("Another difficulty").fill("777");
  await button(desk, /^vs 777/).click();
  await expect(gleb.getByText("a secret difficulty")).toBeVisible();
  await expect(gleb.getByText("Chance of success")).toHaveCount(0);
  await button(gleb, "Roll 6 dice").click();
  await button(gleb, "Accept the failure").click();
  await button(desk, "Answer for Вера").click();
  await button(desk.getByRole("dialog"), "Roll 6 dice").click();
  await expect(button(vera, "Принять неудачу")).toBeVisible();
  await expect(desk.getByText("to decide on luck").first()).toBeVisible();
  await button(desk, "Take default").click();
  await expect(latestEntry(desk)).toContainText(/Вера.*Failure.*vs 777/);

  await button(desk, "Secret roll").click();
  await desk.getByRole("radio", { name: "Investigation" }).check();
  await desk.getByLabel("What is at stake?").fill("The butler lies");
  await button(desk, /^30 Heroic/).click();
  await expect(latestEntry(desk)).toContainText("The butler lies");

  await desk.getByLabel("Message").fill("The rain stops.");
  await desk.keyboard.press("Enter");
  await tab(gleb, "Log").click();
  await expect(latestEntry(gleb)).toContainText("The rain stops.");
  expect(await heard.gleb()).toContain("The rain stops.");
  expect(await heard.gleb()).not.toMatch(/The butler lies|":77[78][,}]/);
}

async function talk({ server, desk, vera, gleb, heard }) {
  await choose(desk, "To Аня", "To all");
  await desk.getByLabel("Message").fill("<b>Something</b> in the boot");
  await desk.getByLabel("Message").press("Enter");
  await tab(vera, "Журнал").click();
  await expect(latestEntry(vera)).toContainText("<b>Something</b> in the boot");

  await vera.getByLabel("Сообщение").fill("/r 2к6+1 >= 8");
  await expect(vera.getByText(/От 3 до 13.*58%/)).toBeVisible();
  await server.dice.next(6, 3);
  await button(vera, "Бросить кубики").click();
  await expect(latestEntry(gleb)).toContainText(/Success.*10/);
  expect(await heard.gleb()).not.toContain("in the boot");

  // A phone that loses its connection sends once, on its return.
  await gleb.context().setOffline(true);
  await gleb.getByLabel("Message").fill("Still here");
  await button(gleb, "Send").click();
  await expect(gleb.getByText("1 action will be sent")).toBeVisible();
  await gleb.context().setOffline(false);
  await expect(desk.getByRole("log").getByText("Still here")).toHaveCount(1);
  await tab(vera, "Сейчас").click();
  await tab(await live(gleb), "Now").click();
}

async function addFoe(desk, foe, { hidden = false, name = "" } = {}) {
  await button(desk, "Add someone").click();
  await desk.getByLabel("Name (optional)").fill(name);
  await desk.getByRole("checkbox", { name: "Hidden" }).setChecked(hidden);
  await button(desk.getByRole("dialog"), new RegExp(`^${foe}`)).click();
  await expect(desk.getByRole("group", { name: name || foe })).toBeVisible();
}

async function roundOrder({ desk, vera, gleb, heard }) {
  await addFoe(desk, "Guard");
  await addFoe(desk, "Revenant", { hidden: true, name: "Thing in the cellar" });
  await button(desk, "Fight").click();
  await button(desk, "Start the fight").click();
  await expect(orderOn(desk)).toHaveText([/7Gleb.*acting/, /6Вера/, /5Thing.*hidden/, /4Guard/]);
  await expect(orderOn(vera, "Очерёдность")).toHaveText([/Gleb.*ходит/, /Вера/, /Guard/]);

  await button(gleb, "End turn").click();
  await expect(orderOn(desk).nth(1)).toContainText("acting");
  await choose(desk, "Take out of the fight", "In the order: Gleb");
  await expect(orderOn(desk)).toHaveText([/Вера.*acting/, /Thing/, /Guard/]);
  await choose(desk, "Move up", "In the order: Guard");
  await expect(orderOn(desk)).toHaveText([/Вера/, /Guard/, /Thing/]);
  await choose(desk, "Gleb", "Add to the fight");
  await expect(orderOn(desk)).toHaveCount(4);
  await button(vera, "Закончить ход").click();
  await expect(orderOn(gleb).filter({ hasText: "Вера" })).toContainText("done");
  await button(desk, "End the fight").click();
  await expect(orderOn(gleb)).toHaveCount(0);
  expect((await heard.vera()) + (await heard.gleb())).not.toContain("Thing in the cellar");
}

async function woundsAndUndo({ server, screens, desk, vera }) {
  await button(desk, "Damage").click();
  await desk.getByRole("checkbox", { name: "Вера" }).check();
  await desk.getByLabel("Damage dice").fill("1");
  for (let more = 0; more < 4; more++) await button(desk, "Separate rolls: more").click();
  await server.dice.next(6, 6, 6, 6, 6);
  await button(desk, "Roll 1 damage die").click();
  await expect(pyramidOf(desk, "Вера")).toHaveAccessibleName(
    "Wounds: Scratch 4 of 4, Light wound 1 of 3",
  );
  await expect(
    vera
      .getByLabel("Мой персонаж")
      .getByRole("img", { name: /Царапина 4 из 4, Лёгкое ранение 1 из 3/ }),
  ).toBeVisible();

  await button(vera, "Бросок").click();
  await button(vera, /^Стрельба/).click();
  await expect(vera.getByRole("dialog")).toContainText("Ранение −1");
  await server.dice.next(6, 6, 6, 6, 6, 6);
  await button(vera, "Бросить 6 кубиков").click();
  await expect(latestEntry(desk)).toContainText(/Wounded −1.*36/);

  await button(desk, "Undo: Shooting by Вера").click();
  expect(await screens.taps(desk, () => button(desk, "Undo: damage to Вера").click())).toBe(1);
  await expect(vera.getByLabel("Мой персонаж").getByRole("img", { name: "Ран нет" })).toBeVisible();

  await choose(desk, "Edit the sheet", "Actions: Вера");
  await button(desk, "Agility: more").click();
  await button(desk, "Save as a ruling").click();
  await button(vera, "Бросок").click();
  await expect(button(vera, /^Стрельба/)).toContainText("8d6");
}

async function chase({ server, desk, vera, gleb }) {
  const gapIs = async (metres) => {
    await expect(desk.getByRole("img", { name: `The gap is ${metres} m` })).toBeVisible();
    await expect(gleb.getByRole("img", { name: `The gap is ${metres} m` })).toBeVisible();
    await expect(vera.getByRole("img", { name: `Отрыв ${metres} м` })).toBeVisible();
  };
  const wheel = desk.getByRole("region", { name: "Courier drives" });
  await addFoe(desk, "Courier");
  await button(desk, "Chase").click();
  await desk.getByLabel("The quarry escapes at, m").fill("90");
  await server.dice.next(Array(5).fill(6), Array(14).fill(1), SIXES);
  await button(desk, "Start the chase").click();
  await gapIs(50);

  await button(wheel, /^Speed up/).click();
  await expect(button(gleb, /^Speed up too/)).toBeVisible();
  await button(gleb, /^Speed up too/).click();
  await button(vera, "Закончить ход").click();
  await button(wheel, /^Speed up/).click();
  await button(gleb, /^Drop back/).click();
  await gapIs(70);
  await button(vera, "Закончить ход").click();
  await button(wheel, /^Hold 100/).click();
  await button(gleb, /^Hold 80/).click();
  await expect(vera.getByText("Беглец уходит").first()).toBeAttached();
  await expect(desk.getByRole("log")).toContainText("The quarry escapes");
}

async function removal({ desk, gleb }) {
  await choose(desk, "Who is at the table", "More");
  await choose(desk, "Remove from the table", "Options for Boris");
  await button(desk, "Remove from the table").click();
  await expect(gleb.getByText("You are no longer at this table")).toBeVisible();
}

test("a first evening: a GM at a desk, and two players on phones", async ({ server, screens }) => {
  test.slow();
  const table = await test.step("sitting down", () => sitDown({ server, screens }));
  await test.step("checks and luck", () => checksAndLuck(table));
  await test.step("secret difficulties and secret rolls", () => secrets(table));
  await test.step("chat, whispers and typed dice", () => talk(table));
  await test.step("the round order", () => roundOrder(table));
  await test.step("wounds, undo and an edit", () => woundsAndUndo(table));
  await test.step("a chase", () => chase(table));
  await test.step("removing a seat", () => removal(table));
});
