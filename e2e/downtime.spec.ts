import type { Page } from "@playwright/test";
import { totals } from "@/rules/testing/scripted-dice";
import { expect, openTable, test } from "./support/fixtures";
import { seatPlayer } from "./support/players";
import { button, choose, latestEntry, live, quick, tab } from "./support/table-page";

const clock = (page: Page) => page.getByRole("timer").filter({ visible: true });
const dialog = (page: Page) => page.getByRole("dialog");

async function pickSpan(desk: Page, span: string) {
  await button(desk, "Advance time").click();
  await dialog(desk).getByRole("radio", { name: span }).check();
}

async function hazard(desk: Page, name: string, kind: string) {
  await choose(desk, "Fall, fire or hardship", `Actions: ${name}`);
  await dialog(desk).getByRole("radio", { name: kind }).check();
}

const wounds = (gm, { id }, rows) =>
  gm.command({
    type: "sheet.update",
    characterId: id,
    edit: { woundsAdded: rows.map((row) => ({ row })) },
  });

test("a dying character bleeds by the clock, is saved, is treated and heals", async ({
  server,
  screens,
}) => {
  const gm = await openTable(server, "aquarius");
  const party = [await seatPlayer(gm, "Vera", "shooter"), await seatPlayer(gm, "Ирина", "doctor")];
  const [desk, vera, irina] = await Promise.all(
    [screens.desk(gm), screens.phone(party[0].seat), screens.phone(party[1].seat, "ru")].map(live),
  );
  await wounds(gm, party[0], ["mortal", "light"]);
  await expect(desk.getByRole("region", { name: "Vera is dying" })).toContainText(
    "against 6 in 1 min",
  );
  await expect(vera.getByRole("region", { name: "Vera is dying" })).toContainText("17% to pass");
  await expect(button(irina, /^Оказать первую помощь/)).toContainText("10d6 против 6 100%");

  await pickSpan(desk, "An hour");
  await expect(dialog(desk)).toContainText("A dying check each minute in 1 min · 17% to pass");
  await server.dice.next(2);
  await button(dialog(desk), /^Go to the next check/).click();
  await expect(clock(vera)).toHaveText("Day 1 · 09:01");
  await button(vera, /^Accept the failure/).click();
  await expect(latestEntry(desk)).toContainText("one more scratch");

  await server.dice.next(totals(10, 30));
  expect(await screens.taps(irina, () => button(irina, /^Оказать первую помощь/).click())).toBe(1);
  await expect(desk.getByRole("region", { name: "Vera is dying" })).toBeHidden();
  await button(desk, "Let 59 min pass").click();
  await expect(clock(irina)).toHaveText("День 1 · 10:00");

  await quick(irina, /^Лечить: Vera/);
  await tab(vera, "Sheet").click();
  const health = vera.getByRole("region", { name: "Healing and hardship" });
  await expect(health.getByRole("progressbar", { name: "mortal wound" })).toContainText(
    "eases in 13 days 23 h, day 15",
  );
  await expect(health).toContainText("Doctor: Ирина. The next roll is in 7 days.");

  await pickSpan(desk, "A year");
  await button(dialog(desk), /^Roll them all/).click();
  await expect(latestEntry(desk)).toContainText("Vera is whole again");
  await expect(health).toBeHidden();

  await button(desk, /^Undo: time to day 366/).click();
  await expect(clock(vera)).toHaveText("Day 1 · 10:00");
  await expect(health.getByRole("progressbar")).toHaveCount(3);
});

test("a jump, a fall, fire, a sleepless night and a death that waits for the GM", async ({
  server,
  screens,
}) => {
  const gm = await openTable(server, "aquarius");
  const party = [await seatPlayer(gm, "Vera", "shooter")];
  const [desk, vera] = await Promise.all(
    [screens.desk(gm), screens.phone(party[0].seat)].map(live),
  );
  await party[0].seat.command({
    type: "order.set",
    characterId: party[0].id,
    order: "luck",
    value: "never",
  });

  await quick(vera, "Jump");
  await dialog(vera).getByLabel("Metres").fill("4.6");
  await expect(dialog(vera)).toContainText("6d6 against 19");
  await server.dice.next(totals(6, 18));
  await button(vera, "Jump 4.6 m").click();
  await expect(latestEntry(desk)).toContainText("Failure");

  await hazard(desk, "Vera", "Fall");
  await dialog(desk).getByLabel("Height, metres").fill("14");
  await server.dice.next(3, 4);
  await button(desk, "Roll the fall").click();
  await expect(latestEntry(desk)).toContainText("scratch");

  await hazard(desk, "Vera", "Fire");
  await dialog(desk).getByRole("radio", { name: "Candle" }).check();
  await button(desk, "Set alight").click();
  await server.dice.next(4, 4);
  await pickSpan(desk, "A minute");
  await button(dialog(desk), /^Go to the next check/).click();
  await expect(latestEntry(desk)).toContainText("a burn");
  await button(desk, "Put it out").click();
  await button(desk, "Stay here").click();

  await hazard(desk, "Vera", "No sleep");
  await dialog(desk).getByLabel("Hours already gone without").fill("30");
  await button(desk, "Start counting").click();
  await server.dice.next(1, 1, 1);
  await pickSpan(desk, "An hour");
  await button(dialog(desk), /^Go to the next check/).click();
  await button(vera, /^Push on/).click();
  await expect(desk.getByRole("group", { name: "Vera" })).toContainText("−1 die");

  await hazard(desk, "Vera", "No air");
  await button(desk, "Start counting").click();
  await server.dice.next(6, 6);
  await pickSpan(desk, "Until morning");
  await button(dialog(desk), /^Roll them all/).click();
  await expect(desk.getByRole("heading", { name: "Does Vera die?" })).toBeVisible();
  await button(desk, /^Spare them/).click();
  await expect(latestEntry(desk)).toContainText("Vera survives");

  await hazard(desk, "Vera", "Acid");
  await dialog(desk)
    .getByRole("checkbox", { name: /^Ectoplasmic/ })
    .check();
  await button(desk, "Splash the acid").click();
  await expect(desk.getByRole("region", { name: "Hazards" })).toContainText("10d6, 2 more rounds");

  await party[0].seat.command({ type: "sleep.start", characterId: party[0].id });
  await button(desk.getByRole("group", { name: "Vera" }), "Vera").click();
  await button(dialog(desk), "Wake").click();
  await button(dialog(desk), "Regenerate one step").click();
  await expect(vera.getByRole("img", { name: "Wounds: Scratch 1 of 4" }).first()).toBeVisible();
  expect(await server.dice.clear()).toEqual([]);
});

test("two GMs advance to morning and the clock moves once; then a year passes for fifty", async ({
  server,
  screens,
}) => {
  const gm = await openTable(server, "aquarius");
  await gm.command({ type: "character.add", templateId: "guard", count: 50 });
  const { records } = await gm.snapshot();
  const characterIds = records.filter(({ kind }) => kind === "character").map(({ id }) => id);
  await server.dice.next(characterIds.flatMap(() => totals(5, 26)));
  await gm.command({ type: "damage.deal", characterIds, dice: 5 });
  const [desk, phone] = await Promise.all([screens.desk(gm), screens.phone(gm)].map(live));

  for (const page of [desk, phone]) await pickSpan(page, "Until morning");
  await button(desk, "Let 23 h pass").click();
  await expect(dialog(phone)).toContainText("The clock has moved since you opened this.");
  await expect(button(phone, /^Let .* pass/)).toBeHidden();
  await expect(clock(desk)).toHaveText("Day 2 · 08:00");

  await pickSpan(desk, "A year");
  await expect(dialog(desk)).toContainText("45 more characters");
  await button(desk, "Let 365 days pass").click();
  await expect(latestEntry(desk).getByText("is whole again").filter({ visible: true })).toHaveCount(
    4,
  );
  await expect(latestEntry(desk)).toContainText("46 more characters");
  await button(desk, /^Undo/).click();
  await expect(desk.getByRole("group", { name: "Guard 50" })).toContainText("−2 dice");
});
