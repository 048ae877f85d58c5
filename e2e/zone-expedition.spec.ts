import type { Locator, Page } from "@playwright/test";
import { expect, openTable, test } from "./support/fixtures";
import { button, choose, latestEntry, live, tab } from "./support/table-page";

const dialog = (page: Page): Locator => page.getByRole("dialog");
const card = (page: Page, name: string): Locator => page.getByRole("group", { name, exact: true });
const now = (page: Page): Locator => page.getByRole("tabpanel", { name: /Now|Сейчас/ });
const gmTurn = (page: Page): Locator => page.getByRole("region", { name: "The GM’s turn" });
const logged = (page: Page, text: string): Locator =>
  page.getByRole("log").getByRole("article").filter({ hasText: text }).last();

async function seatParty(server, screens) {
  const gm = await openTable(server, "zone", "Beyond the Cordon");
  const [asya, gleb] = [await gm.seatGuest("Asya"), await gm.seatGuest("Gleb")];
  await asya.command({ type: "character.take", templateId: "tracker" });
  await gleb.command({ type: "character.take", templateId: "gunner" });
  const [desk, heron, flint] = await Promise.all([
    live(screens.desk(gm)),
    live(screens.phone(asya, "ru")),
    live(screens.phone(gleb)),
  ]);
  return { gm, gleb, desk, heron, flint };
}

test("a stalker is built, approved, and edited field by field", async ({ server, screens }) => {
  const gm = await openTable(server, "zone");
  const [desk, phone] = await Promise.all([
    live(screens.desk(gm)),
    live(screens.phone(await gm.seatGuest("Vera"))),
  ]);
  await button(phone, "Make my own").click();
  await phone.getByLabel("Name or nickname").fill("Moth <b>");
  await phone.getByLabel("Agility", { exact: true }).selectOption("15 [+2]");
  await phone.getByRole("checkbox", { name: /Marksman/ }).check();
  await phone.getByRole("checkbox", { name: /^PM/ }).check();
  await phone.getByLabel("Item").fill("Anvil");
  await phone.getByLabel("Kg", { exact: true }).fill("45.5");
  await button(phone, "Add").click();
  await expect(phone.getByRole("progressbar", { name: "Overloaded" })).toContainText(
    "46.3 of 42 kg",
  );

  await phone.reload();
  await button(await live(phone), "Make my own").click();
  await expect(phone.getByLabel("Name or nickname")).toHaveValue("Moth <b>");
  await phone.getByLabel("Item").fill("Bolts");
  await button(phone, "Send to the GM").click();
  await button(desk, "Review").click();
  await button(dialog(desk), "Approve").click();

  await tab(phone, "Sheet").click();
  const scores = phone.getByRole("region", { name: "Attributes" });
  await expect(scores).toContainText("Strength14 [+2]Agility15 [+2]");
  await expect(phone.getByRole("region", { name: "Belongings" })).toContainText(/Anvil.*Bolts/);
  await button(phone, "Edit: Story").click();
  await phone.getByRole("textbox", { name: "Story" }).fill("Came for a brother.");

  await button(card(desk, "Moth <b>"), "Moth <b>").click();
  await button(desk, "Edit: Attributes").click();
  await dialog(desk).getByLabel("Strength").fill("18");
  await desk.keyboard.press("Enter");
  await expect(scores).toContainText("18 [+4]");
  await expect(phone.getByRole("textbox", { name: "Story" })).toBeFocused();
  await button(phone, "Save").click();
  await expect(dialog(desk)).toContainText("Came for a brother.");

  await button(desk, "Edit: Weapons").click();
  await card(desk, "PM").getByRole("checkbox", { name: "broken" }).click();
  await button(dialog(desk), "Close").click();
  await tab(phone, "Now").click();
  await phone.getByText("Repair something").click();
  await server.dice.next(12);
  await phone.getByRole("button", { name: /Moth <b>: PM/ }).click();
  await button(desk, "It works again").click();
  await expect(latestEntry(desk)).toContainText("PM is mended");
});

test("an anomaly is identified, and an artefact changes hands", async ({ server, screens }) => {
  const { gm, gleb, desk, heron, flint } = await seatParty(server, screens);
  const overheard = await gleb.connect();

  await button(desk, "Ask for a roll").click();
  await dialog(desk).getByRole("radio", { name: "Wisdom" }).check();
  await dialog(desk).getByRole("checkbox", { name: /Flint/ }).check();
  await button(desk, "Ask Flint").click();
  await expect(now(flint)).toContainText("60%");
  await server.dice.next(1);
  expect(await screens.taps(flint, () => button(flint, "Roll d20").click())).toBe(1);
  await expect(latestEntry(desk)).toContainText("Critical failure");
  await button(desk, "Rule on the critical").click();
  await desk.getByLabel("What happens").fill("He drops his bolts.");
  await button(desk, "Announce the ruling").click();
  await expect(latestEntry(desk)).toContainText("GM’s ruling · Flint");

  await button(desk, "Anomaly, artefact").click();
  await dialog(desk)
    .getByRole("button", { name: /^Press/ })
    .click();
  await server.dice.next(19);
  await now(flint)
    .getByRole("button", { name: /Identify it.*5%/ })
    .click();
  await expect(now(flint)).toContainText("Flint has already tried");
  await server.dice.next(15);
  await now(heron)
    .getByRole("button", { name: /Определить.*30%/ })
    .click();
  await expect(now(heron)).toContainText("Давит всё");
  await overheard.reaches(await gm.command({ type: "chat.say", text: "Well?" }));
  expect(JSON.stringify([overheard.snapshots, overheard.frames])).not.toMatch(/Press|Crushes/);
  overheard.close();
  await button(now(heron), "Сказать всем").click();
  await tab(flint, "Scene").click();
  await expect(card(flint, "A circle of flattened grass")).toContainText("Crushes whatever enters");

  await gm.command({ type: "find.place", row: "ember" });
  await button(now(heron), "Подобрать").click();
  await choose(heron, "Flint", "Передать");
  await tab(flint, "Sheet").click();
  await expect(card(flint, "A warm red stone")).toContainText("carried by Flint · not identified");
});

test("an ambush turns into a firefight", async ({ server, screens }) => {
  const { gm, desk, heron, flint } = await seatParty(server, screens);
  await gm.command({ type: "character.add", templateId: "bandit" });
  await gm.command({ type: "character.add", templateId: "blind-hound" });
  await gm.command({ type: "character.add", templateId: "shade", hidden: true });

  await button(desk, "Start a fight").click();
  await dialog(desk)
    .getByRole("radio", { name: /The foes lie in wait/ })
    .check();
  // Neither stalker spots it; the foes' initiative; then Charisma, where Flint is the lower.
  await server.dice.next([4, 9], 11, [12, 5]);
  await button(desk, "Roll and begin").click();
  await expect(logged(desk, "taken by surprise")).toBeVisible();
  const order = flint.getByRole("region", { name: "The fight" }).first();
  await expect(order).toContainText("Flint prey");
  await expect(order).not.toContainText("Shade");

  await gmTurn(desk).getByLabel("Who acts now").selectOption({ label: "Blind hound" });
  await expect(gmTurn(desk).getByRole("radio", { name: /Flint/ })).toBeChecked();
  await server.dice.next(13, 4);
  await button(gmTurn(desk), "Strike").click();
  await button(gmTurn(desk), "End turn").click();
  await expect(now(flint)).toContainText("Blind hound strikes");
  await server.dice.next(6);
  await flint.getByRole("button", { name: /^Dodge.*40%/ }).click();
  await desk.getByRole("checkbox", { name: /check for stun/ }).check();
  await server.dice.next(6, 2);
  await button(desk, "Roll 1d10").click();
  await button(flint, "Roll d20").click();
  await expect(latestEntry(desk)).toContainText("Flint is knocked down");
  await expect(flint.getByRole("img", { name: "1 wound: Medium wound × 1" })).toBeVisible();
  await button(desk, "End the side’s turn").click();

  await expect(button(flint, "Fire 3 rounds")).toBeVisible();
  await server.dice.next([11, 8, 19, 1], 10);
  const taps = await screens.taps(flint, async () => {
    await now(flint)
      .getByRole("radio", { name: /Bandit/ })
      .click();
    await now(flint).getByRole("radio", { name: "4", exact: true }).check();
    await button(flint, "Fire 4 rounds").dblclick();
  });
  // Three taps, and the second half of a double tap, which must spend nothing.
  expect(taps).toBe(4);
  await expect(latestEntry(desk)).toContainText("2 hits");
  await expect(card(desk, "Flint")).toContainText("AK-74 26/30");
  await server.dice.next(3, 10);
  await button(desk, "Roll 2d10").click();
  await expect(card(desk, "Bandit")).toContainText("dying");
  await button(desk, /^Undo/).click();
  await expect(card(desk, "Bandit")).toContainText("unhurt");

  await choose(flint, "Grenade", "Weapon");
  await now(flint).getByRole("checkbox", { name: "Blind hound" }).check();
  await server.dice.next(14);
  await button(flint, "Throw").click();
  await expect(button(desk, "It catches 1")).toBeVisible();
  await button(desk, "It catches 1").click();
  await server.dice.next(10);
  await button(desk, "Roll 1d10").click();
  await expect(card(desk, "Blind hound")).toContainText("dying");

  await now(heron).getByText("Потратить действие").click();
  await now(heron).getByText("Обработать рану").click();
  await server.dice.next(15);
  await now(heron)
    .getByRole("button", { name: /Flint: Средняя рана/ })
    .click();
  await button(desk, "Ease to: Light wound").click();
  await expect(flint.getByRole("img", { name: "1 wound: Light wound × 1" })).toBeVisible();
  await button(heron, "Закончить ход").click();
  await expect(order).toContainText("Round 2");
  await button(desk, "End the fight").click();
  await expect(order).toBeHidden();
  await tab(heron, "Журнал").click();
});

test("the GM overrules a fight, while a standing order defends", async ({ server, screens }) => {
  const { gm, desk, flint } = await seatParty(server, screens);
  await gm.command({
    type: "settings.update",
    name: "fights",
    values: { initiative: "character" },
  });
  await gm.command({ type: "character.add", templateId: "patrolman" });
  await tab(flint, "Sheet").click();
  await flint.getByRole("radio", { name: "Always dodge" }).click();
  await expect(flint.getByRole("radio", { name: "Always dodge" })).toBeChecked();
  await tab(flint, "Now").click();
  await button(desk, "Start a fight").click();
  await server.dice.next(5, 9, 18);
  await button(desk, "Roll and begin").click();

  await gmTurn(desk).getByRole("radio", { name: /Flint/ }).check();
  await server.dice.next([15, 4, 3], 5);
  await button(gmTurn(desk), "Fire 3 rounds").click();
  const burst = logged(desk, "burst of 3 at Flint");
  await expect(burst).toContainText("Dodge by Flint");
  await burst.hover();
  await burst.getByRole("button").last().click();
  await desk.getByRole("menuitem", { name: "Rule on this roll" }).click();
  await dialog(desk).getByRole("checkbox", { name: /No. 2/ }).check();
  await button(desk, "Change the hits").click();
  await expect(burst).toContainText("2 hits");
  await button(desk, "No wound").click();

  await gm.command({ type: "character.add", templateId: "shade", hidden: true });
  await choose(desk, "Add to the fight", "More");
  await dialog(desk).getByRole("checkbox", { name: /Shade/ }).check();
  await server.dice.next(1);
  await button(desk, "Bring them in").click();
  await choose(desk, "Give the turn now", "Rulings: Shade");
  await expect(now(flint)).toContainText("The GM is acting");
  await expect(flint.locator("body")).not.toContainText("Shade");

  await choose(desk, "Give the turn now", "Rulings: Flint");
  await choose(desk, "Give the action back", "Rulings: Flint");
  await choose(flint, "PM", "Weapon");
  await button(flint, "Draw PM").click();
  await expect(button(flint, "Fire 2 rounds")).toBeVisible();

  await button(desk, "Wound").click();
  await dialog(desk).getByRole("radio", { name: "Flint" }).check();
  await button(dialog(desk), "Mortal wound").click();
  await expect(now(flint)).toContainText("No turns and no defence");
  await button(desk, /^Undo/).click();
  await expect(button(flint, "Fire 2 rounds")).toBeVisible();

  await tab(flint, "Sheet").click();
  // A headless browser would finish printing at once, before the page could be looked at.
  await flint.evaluate("window.print = () => {}");
  await button(flint, "Print the sheet").click();
  await flint.emulateMedia({ media: "print" });
  await expect(flint.getByRole("heading", { name: "Flint" })).toBeVisible();
  await expect(tab(flint, "Sheet")).toBeHidden();
});

test("a GM on a phone picks foes while starting a fight, and fires without scrolling", async ({
  server,
  screens,
}) => {
  const gm = await openTable(server, "zone");
  const gleb = await gm.seatGuest("Gleb");
  await gleb.command({ type: "character.take", templateId: "gunner" });
  for (const templateId of ["tracker", "medic"])
    await gm.command({ type: "character.add", templateId });
  const [phone, flint] = await Promise.all([live(screens.phone(gm)), live(screens.phone(gleb))]);

  await choose(phone, "Start a fight", "More");
  await button(phone, "Choose the foes").click();
  await button(phone, /^Patrolman/).click();
  await server.dice.next(2, 18);
  await button(phone, "Roll and begin").click();
  await expect(button(gmTurn(phone), "Fire 3 rounds")).toBeInViewport({ ratio: 1 });

  await button(phone, /^End the side/).click();
  await flint.getByText("Use the action").click();
  await button(flint, "Go prone").click();
  await expect(now(flint)).not.toContainText("Use the action");
  await button(phone, "End the fight").click();
  await button(now(flint), "Stand up").click();
  await expect(button(now(flint), "Stand up")).toBeHidden();
});

test("two attacks wait for one stalker, and one tap answers both", async ({ server, screens }) => {
  const { gm, desk, heron, flint } = await seatParty(server, screens);
  await gm.command({ type: "character.add", templateId: "bandit", count: 2 });
  await button(desk, "Start a fight").click();
  await server.dice.next(2, 18);
  await button(desk, "Roll and begin").click();
  for (let bandit = 1; bandit <= 2; bandit++) {
    await gmTurn(desk).getByRole("radio", { name: /Flint/ }).check();
    await server.dice.next(15, 2);
    await button(gmTurn(desk), "Fire 2 rounds").click();
    await expect(gmTurn(desk)).toContainText("An action is left");
    await desk.keyboard.press("e");
    await expect(desk.getByText("An action is left")).toBeHidden();
  }
  await expect(now(flint)).toContainText("Bandit 2 attacks you next: 16");
  await server.dice.next(18);
  await flint.getByRole("button", { name: /^Dodge/ }).click();
  await expect(latestEntry(desk)).toContainText("1 hit");

  await server.dice.next(10);
  await button(desk, "Roll 1d10").click();
  await now(heron).getByText("Потратить действие: Flint при смерти").click();
  await server.dice.next(15);
  await heron.getByRole("button", { name: /Flint: обработать смертельную рану/ }).click();
  await button(desk, "Ease to: Heavy wound").click();
  await expect(button(flint, "Fire 3 rounds")).toBeVisible();
});
