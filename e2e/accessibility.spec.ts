import { RULESETS } from "@/rules/registry";
import { audit } from "./screens/audit";
import { LEGS } from "./screens/legs";
import { Tour } from "./screens/tour";
import { EXHAUSTIVE } from "./support/exhaustive";
import { expect, openTable, test } from "./support/fixtures";
import { characterId, logEntries, seatPlayer } from "./support/players";
import { button, live, tab } from "./support/table-page";

for (const leg of EXHAUSTIVE ? LEGS : LEGS.slice(0, 1)) {
  test(`every screen passes axe in both themes: ${leg.name}`, async ({ server, screens }) => {
    test.slow();
    const tour = new Tour(server, screens, leg);
    await leg.run(tour);
    expect([...tour.promptsShown].sort()).toEqual(leg.prompts?.toSorted() ?? []);
  });
}

test("the audit finds a nameless button, text that is faint in one theme, and a spill", async ({
  screens,
}) => {
  const page = await screens.phone();
  await page.setContent(`<html lang="en"><title>Faults</title>
    <meta name="viewport" content="width=device-width">
    <body style="color-scheme: light dark; background: light-dark(#fff, #000)">
    <button></button><p style="color: #ddd; width: 900px">Faint</p>`);
  expect(await audit(page, "html")).toEqual([
    expect.stringMatching(/^scrolls sideways/),
    expect.stringMatching(/^button-name/),
    expect.stringMatching(/^in the light theme, color-contrast/),
  ]);
});

test("the tour shows every prompt of every ruleset", () => {
  for (const [id, { prompts }] of Object.entries(RULESETS)) {
    const shown = LEGS.filter(({ ruleset }) => ruleset === id).flatMap((leg) => leg.prompts ?? []);
    expect(shown.sort(), id).toEqual([...prompts.keys()].sort());
  }
});

async function tabTo(page, target) {
  await expect(target).toBeVisible();
  for (let presses = 0; presses < 60; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press("Tab");
  }
  await expect(target).toBeFocused();
}

test("a turn is played by keyboard alone, and is announced", async ({ server, screens }) => {
  const gm = await openTable(server, "zone");
  const vera = await seatPlayer(gm, "Vera", "tracker");
  await gm.command({ type: "character.add", templateId: "bandit" });
  const page = await live(screens.phone(vera.seat, "en", { isMobile: false, hasTouch: false }));
  const heard = page.locator("#announcements");
  const press = async (name) => {
    await tabTo(page, button(page, name));
    await page.keyboard.press("Enter");
  };

  await server.dice.next(18, 3, Array(12).fill(2));
  await gm.command({
    type: "fight.start",
    party: [vera.id],
    foes: [await characterId(gm, "Bandit")],
  });
  await expect(heard).toContainText("Vera: turn in round 1");
  await expect(button(page, /^Fire/)).toBeVisible();

  const taps = await screens.taps(page, async () => {
    await press(/^Fire/);
    await expect(heard).toContainText(/Vera.*at Bandit.*Miss/);
    await press("End turn");
    await expect(heard).toContainText("Bandit: turn in round 1");
    await tabTo(page, tab(page, "Now"));
    await page.keyboard.press("ArrowLeft");
  });
  expect(taps).toBe(0);
  await expect(logEntries(page).filter({ hasText: "Miss" })).toBeVisible();
});
