import { expect, openTable, test } from "./support/fixtures";
import { latestEntry, live } from "./support/table-page";

test("a modifier links to its rule, which has this campaign's numbers", async ({
  server,
  screens,
}) => {
  const gm = await openTable(server, "zone");
  const vera = await gm.seatGuest("Vera");
  await vera.command({ type: "character.take", templateId: "medic" });
  const { records } = await vera.snapshot();
  const characterId = records.find(({ kind }) => kind === "character")?.id;
  await vera.command({ type: "check.roll", characterId, test: "persuasion" });

  const page = await screens.desk(vera);
  const scripts: Promise<string>[] = [];
  page.on("response", (response) => {
    if (response.url().endsWith(".js")) scripts.push(response.text().catch(() => ""));
  });
  const loaded = async (): Promise<string> => (await Promise.all(scripts)).join();
  await page.reload();
  await live(page);
  expect(await loaded()).not.toContain("A perk makes you better");

  await latestEntry(page).getByRole("button", { name: "The rules behind this roll" }).click();
  await page.getByRole("link", { name: "Charming +1" }).click();
  const perks = page.locator("#perks");
  await expect(perks).toBeInViewport();
  await expect(perks).toContainText("House default A new stalker picks up to 2");
  await expect(perks.getByRole("row", { name: /Seasoned stalker/ })).toContainText("17");
  expect(await loaded()).toContain("A perk makes you better");
  expect(await loaded()).not.toMatch(/Навык помогает в одном|Your health is a pyramid/);

  await gm.command({ type: "settings.update", name: "characters", values: { startingPerks: 4 } });
  await expect(perks).toContainText("picks up to 4");
  await expect(page.locator("#identify")).not.toContainText("Table");
});

test("the rulebook is read and searched on a phone, in Russian", async ({ server, screens }) => {
  const gm = await openTable(server, "aquarius");
  const phone = await screens.phone(await gm.seatGuest("Вера"), "ru");
  await phone.goto(`/c/${gm.campaignId}/rules#wound`);
  const wound = (await live(phone)).locator("#wound");
  await expect(wound).toBeInViewport();
  await expect(wound.getByRole("list", { name: "Пирамидка жизни" })).toContainText("Царапина");

  await phone.getByRole("searchbox").fill("ПЕРЕЛЕТ");
  await expect(phone.getByRole("heading", { level: 3 })).toHaveText(["Неудачный бросок"]);
});
