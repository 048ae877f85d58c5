import sharp from "sharp";
import { expect, openTable, registerGm, test } from "./support/fixtures";
import { button } from "./support/table-page";
import { hydrated } from "./support/screens";

const card = (page, name) => page.getByRole("group", { name, exact: true });
const live = (page) => page.locator("[data-link=live]").waitFor();
const dialog = (page) => page.getByRole("dialog");

async function photo() {
  const buffer = await sharp({
    create: { width: 300, height: 200, channels: 3, background: "#468" },
  })
    .jpeg()
    .toBuffer();
  return { name: "фото.jpg", mimeType: "image/jpeg", buffer };
}

async function openPrep(page, shelf = "Encounters") {
  await live(page);
  await page.getByRole("link", { name: "Prep" }).click();
  await page.getByRole("radio", { name: shelf }).check();
}

async function choose(page, name, item) {
  await button(page, `Options for ${name}`).click();
  await page.getByRole("menuitem", { name: item }).click();
}

test("the GM keeps an NPC with a note, adds five foes, and starts a saved fight in three taps", async ({
  server,
  screens,
}) => {
  const gm = await openTable(server);
  const vera = await gm.seatGuest("Vera");
  await vera.command({ type: "character.take", templateId: "shooter" });
  const desk = await screens.desk(gm);
  await openPrep(desk, "NPCs");

  await button(card(desk, "Thug"), "Customise").click();
  await dialog(desk).getByLabel("Name").fill("Пётр");
  await button(desk, "Save to the library").click();
  await choose(desk, "Пётр", "Private note");
  await dialog(desk).getByLabel("Private note").fill("Owes the sect money");
  await button(desk, "Save").click();
  await button(card(desk, "Пётр"), "Sheet").click();
  await expect(dialog(desk)).toContainText("Boxing");
  await button(desk, "Close").click();
  await desk.getByLabel("Search").fill("петр sect");
  await expect(card(desk, "Пётр")).toContainText("Owes the sect money");
  await expect(card(desk, "Guard")).toHaveCount(0);

  await desk.getByLabel("Search").fill("guard");
  await button(card(desk, "Guard"), "Add to the table").click();
  for (let count = 1; count < 5; count++) await button(desk, "How many: more").click();
  await button(desk, "Add 5 to the table").click();

  await desk.getByRole("radio", { name: "Pages" }).check();
  await button(desk, "Пётр").click();
  await expect(desk.getByRole("region", { name: "Пётр" })).toContainText("Owes the sect money");

  await desk.getByRole("radio", { name: "Encounters" }).check();
  await button(desk, "New encounter").click();
  await desk.getByLabel("Title").fill("Back room");
  await desk.getByLabel("Add a foe").selectOption({ label: "Пётр" });
  await desk.getByLabel("Add a foe").selectOption({ label: "Sniper" });
  await desk.getByLabel("Hidden: Sniper").check();
  await button(desk, "Save").click();
  await expect(card(desk, "Back room")).toContainText("Fight · Пётр, Sniper (hidden)");

  await desk.getByRole("link", { name: "Table" }).click();
  await expect(card(desk, "Guard 5")).toBeVisible();
  const taps = await screens.taps(desk, async () => {
    await button(desk, "More").click();
    await desk.getByRole("menuitem", { name: "Saved encounters" }).click();
    await dialog(desk).getByRole("button", { name: "Back room" }).click();
  });
  expect(taps).toBeLessThanOrEqual(3);
  await expect(card(desk, "Пётр")).toBeVisible();
  await expect(desk.getByRole("log")).toContainText("Round 1");
  await desk.getByRole("button", { name: /^Undo.*Back room/ }).click();
  await expect(card(desk, "Пётр")).toHaveCount(0);
});

test("a handout reaches chosen players, who find it again, and a player adds a portrait", async ({
  server,
  screens,
}) => {
  const gm = await openTable(server, "zone");
  const vera = await gm.seatGuest("Vera");
  await vera.command({ type: "character.take", templateId: "tracker" });
  const [desk, phone, other] = [
    await screens.desk(gm),
    await screens.phone(vera, "ru"),
    await screens.phone(await gm.seatGuest("Gleb")),
  ];
  await openPrep(desk, "Handouts");
  await button(desk, "New handout").click();
  await desk.getByLabel("Title").fill("Snapshot");
  await desk.getByLabel("Text", { exact: true }).fill("On the back: <i>run</i>");
  await desk
    .getByLabel("Add a picture")
    .setInputFiles({ name: "fake.png", mimeType: "image/png", buffer: Buffer.from("words") });
  await expect(dialog(desk)).toContainText("This file is not a picture");
  await desk.getByLabel("Add a picture").setInputFiles(await photo());
  await expect(desk.getByAltText("The chosen picture")).toBeVisible();
  await button(desk, "Save, hidden").click();

  await button(card(desk, "Snapshot"), "Choose who").click();
  await desk.getByRole("checkbox", { name: "Vera" }).check();
  await button(desk, "Show").click();
  await button(phone, "Открыть").click();
  await expect(dialog(phone)).toContainText("On the back: <i>run</i>");
  await expect(phone.getByAltText("Snapshot")).toHaveJSProperty("naturalWidth", 300);
  await button(phone, "Закрыть").click();
  await expect(button(phone, "Открыть")).toHaveCount(0);
  await expect(other.getByText("Snapshot")).toHaveCount(0);

  await phone.reload();
  await live(phone);
  await phone.getByRole("tab", { name: "Дело" }).click();
  const kept = button(phone, "Открыть: Snapshot");
  await expect(kept).toBeVisible();
  await button(desk, "Show to all").click();
  await expect(button(other, "Open")).toBeVisible();
  await button(desk, "Hide").click();
  await expect(kept).toHaveCount(0);

  await phone.getByRole("tab", { name: "Лист" }).click();
  await button(phone, "Портрет…").click();
  await phone.getByLabel("Добавить портрет").setInputFiles(await photo());
  await expect(phone.getByAltText("Портрет: Heron")).toHaveJSProperty("naturalWidth", 300);
});

test("a chase and a Zone ambush are set up, saved and started", async ({ server, screens }) => {
  const gm = await openTable(server);
  await gm.command({ type: "character.add", templateId: "driver" });
  const desk = await screens.desk(gm);

  async function plan(foe, setUp) {
    await openPrep(desk);
    await button(desk, "New encounter").click();
    await desk.getByLabel("Title").fill("Dawn");
    await desk.getByLabel("Add a foe").selectOption({ label: foe });
    await setUp();
    await button(desk, "Save").click();
    await button(card(desk, "Dawn"), "Start").click();
    await expect(card(desk, foe)).toBeVisible();
  }

  await plan("Courier", async () => {
    await desk.getByRole("radio", { name: "Chase" }).check();
    await desk.getByRole("radio", { name: "The party" }).check();
    await desk
      .getByRole("region", { name: "The foes" })
      .getByLabel("Vehicle")
      .selectOption("lorry");
    await desk.getByLabel("Gap, m").fill("80");
  });
  const chase = (await gm.snapshot()).records.find(({ kind }) => kind === "chase");
  expect(chase.view.pursuers).toMatchObject([{ vehicle: "lorry", gap: 80 }]);

  const zone = await openTable(gm.client, "zone");
  await zone.command({ type: "character.add", templateId: "tracker" });
  await desk.goto(`/c/${zone.campaignId}`);
  await plan("Bandit", async () => {
    await dialog(desk).getByRole("radio").last().check();
    await dialog(desk).getByRole("checkbox").last().uncheck();
  });
  expect(JSON.stringify((await zone.snapshot()).entries)).toContain(
    '{"code":"surprised","params":{"side":"foes"}}',
  );
});

for (const [title, encounter, foe] of [
  ["Aquarius: Warehouse Nine", "The courier gets away", "Courier"],
  ["Zone: The Silent Farm", "The pack", "Blind hound 4"],
]) {
  test(`one tap makes the demo "${title}", whose encounter starts from Prep`, async ({
    server,
    screens,
  }) => {
    const desk = await screens.desk(await registerGm(server));
    await hydrated(desk);
    await desk.getByRole("button", { name: title }).click();
    await live(desk);
    const taps = await screens.taps(desk, async () => {
      await openPrep(desk);
      await button(card(desk, encounter), "Start").click();
    });
    expect(taps).toBeLessThanOrEqual(3);
    await expect(card(desk, foe)).toBeVisible();
  });
}
