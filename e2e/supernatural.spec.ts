import type { Locator, Page } from "@playwright/test";
import { totals } from "@/rules/testing/scripted-dice";
import { expect, openTable, test } from "./support/fixtures";
import { logEntries, seatPlayer } from "./support/players";
import { button, choose, latestEntry, live, quick, tab, unfold } from "./support/table-page";

const dialog = (page: Page) => page.getByRole("dialog");
const edit = (gm, { id }, changes) =>
  gm.command({ type: "sheet.update", characterId: id, edit: changes });

test("the GM writes a ritual; a mage learns it, takes help, keeps it and completes it", async ({
  server,
  screens,
}) => {
  const gm = await openTable(server, "aquarius");
  const party = [await seatPlayer(gm, "Mark", "mage"), await seatPlayer(gm, "Ольга", "mage")];
  await edit(gm, party[0], { xpChange: 3 });
  const [desk, mark, olga] = await Promise.all(
    [screens.desk(gm), screens.phone(party[0].seat), screens.phone(party[1].seat, "ru")].map(live),
  );

  await choose(desk, "Rituals", "More");
  await button(desk, "Write a ritual").click();
  const form = dialog(desk);
  await form.getByLabel("Name").fill("Still Water");
  await form.getByLabel("What it does").fill("The river shows who crossed it last.");
  await form.getByLabel("What disharmony does").fill("It shows them the mage.");
  await form.getByLabel("Difficulty to perform").fill("25");
  await form.getByLabel("Base disharmony").fill("22");
  const element = (number) => form.getByRole("group", { name: `Element ${number}` });
  await element(1).getByRole("textbox").fill("Draw the far bank");
  await element(1).getByLabel("Check").selectOption("drawing");
  for (const [number, text] of [
    [2, "Hold the mirror"],
    [3, "Float a candle"],
  ]) {
    await button(form, "Add an element").click();
    await element(number).getByRole("textbox").fill(text);
    await element(number).getByLabel("Price if missed").fill("8");
  }
  await element(2).getByRole("checkbox").check();
  await button(form, "Save").click();
  await expect(form.getByRole("group", { name: "Still Water" })).toContainText("3 elements");
  await button(form.getByRole("group", { name: "Still Water" }), "Edit").click();
  await form.getByRole("radio", { name: "Русский" }).check();
  await element(2).getByRole("textbox").fill("Держать зеркало");
  await button(form, "Save").click();
  await button(form.getByRole("group", { name: "The Eviction" }), "Remove").click();
  await button(desk.getByRole("dialog", { name: "Remove “The Eviction”?" }), "Remove").click();
  await expect(form.getByRole("heading", { level: 3 })).toHaveCount(4);
  await button(form, "Close").click();

  await tab(mark, "Sheet").click();
  await button(mark, "Learn a ritual").click();
  await server.dice.next(totals(8, 20));
  await button(dialog(mark).getByRole("group", { name: "Still Water" }), /^Try for 3 xp/).click();
  await expect(latestEntry(desk)).toContainText("The ritual is learnt.");

  await tab(mark, "Now").click();
  const { width, height } = mark.viewportSize();
  await mark.setViewportSize({ width, height: 400 });
  await unfold(mark);
  await button(mark, "Jump").evaluate((jump) => jump.scrollIntoView({ block: "end" }));
  await button(mark, "Begin a ritual").click();
  await button(dialog(mark), /^Still Water/).click();
  await expect(mark.getByRole("heading", { name: "Still Water" }).first()).toBeInViewport();
  await mark.setViewportSize({ width, height });
  await server.dice.next(totals(7, 15));
  await button(mark, /^Perform element 1/).click();
  await button(mark, "Ask another mage").click();
  await button(dialog(mark), "Ольга").click();
  await expect(olga.getByRole("heading", { name: "Держать зеркало" })).toBeVisible();
  await button(olga, /^Помочь/).click();
  await expect(button(mark, /^Perform element 3/)).toBeVisible();
  await button(mark, "Skip it: disharmony +8").click();

  // Eight dice reach 30 in 638543 of 1679616 throws, and 25 in 76%.
  const outcomes = mark.getByRole("list", { name: "The four outcomes" }).getByRole("listitem");
  await expect(outcomes).toHaveText([
    "Works cleanly 38%",
    "Works, at a price 38%",
    "Nothing happens 0%",
    "Only disharmony 24%",
  ]);
  await expect(desk.getByRole("img", { name: "Disharmony 30" })).toBeVisible();

  await button(mark, "Keep it prepared").click();
  await expect(button(mark, /^Still Water Prepared/)).toBeVisible();
  await server.restart();
  await mark.reload();
  await live(mark);
  await button(mark, /^Still Water Prepared/).click();
  await server.dice.next(totals(8, 26));
  await button(mark, /^Complete it/).click();
  await button(mark, "Leave it as it is sets off disharmony").click();
  await expect(latestEntry(desk)).toContainText("It works. The river shows who crossed it last.");
  await expect(latestEntry(desk)).toContainText("Disharmony! It shows them the mage.");

  await edit(gm, party[1], { woundsAdded: [{ row: "light", burn: true }] });
  await choose(desk, "Heal by magic or a power", "Actions: Ольга");
  await expect(dialog(desk)).toContainText("8d6 against 30");
  await server.dice.next(totals(8, 30));
  await button(dialog(desk), "Roll 8 dice").click();
  await expect(latestEntry(desk)).toContainText("The wound is one row lighter.");
});

test("a prayer is refused, then heard; a psychic overreaches, and breaks down", async ({
  server,
  screens,
}) => {
  const gm = await openTable(server, "aquarius");
  const party = [await seatPlayer(gm, "Нил", "brawler"), await seatPlayer(gm, "Asya", "psychic")];
  const [desk, nil, asya] = await Promise.all(
    [screens.desk(gm), screens.phone(party[0].seat, "ru"), screens.phone(party[1].seat)].map(live),
  );
  async function pray(from: Page | Locator, wish: string) {
    await button(from, "Помолиться").click();
    await nil.getByLabel("О чём вы молитесь?").fill(wish);
    await button(nil, "Вознести молитву").click();
    await expect(desk.getByRole("blockquote")).toHaveText(wish);
  }
  await unfold(nil);
  await pray(nil, "Пусть он провалится");
  await button(desk, "Refuse it").click();
  await expect(latestEntry(desk)).toContainText("The prayer goes unanswered.");

  await gm.command({ type: "fight.start", fighters: [{ characterId: party[0].id }] });
  await button(nil, "Другое действие").click();
  await pray(dialog(nil), "Помоги изгнать духа");
  await expect(dialog(nil)).toHaveCount(0);
  await desk.getByRole("radio", { name: "Help to banish a spirit" }).check();
  await button(desk, "Holy place, circumstances: more").click();
  await server.dice.next(totals(7, 25));
  await button(desk, "Roll against 25").click();
  await expect(logEntries(desk).filter({ hasText: "духа" })).toContainText(/Success.*Blessed \+3/);
  await expect(desk.getByRole("timer")).toHaveText("Day 1 · 09:00:03");
  await gm.command({ type: "fight.end" });

  await edit(gm, party[1], { traits: ["uncontrolled"] });
  await choose(desk, "Test under stress", "Actions: Asya");
  await server.dice.next(totals(4, 14));
  await button(dialog(desk), "Roll 4 dice").click();
  await button(asya, /^Accept/).click();
  await expect(latestEntry(desk)).toContainText("The power strikes Нил");

  await quick(asya, "Use a power");
  await dialog(asya).getByRole("textbox").fill("Hold the door shut");
  await button(asya, "Tell the GM").click();
  await desk.getByRole("radio", { name: "25" }).check();
  await button(desk, "Allow it against 25").click();
  for (let point = 0; point < 4; point++) await button(asya, "Spend Confidence: more").click();
  await expect(asya.getByText("you will faint for a day")).toBeVisible();
  await server.dice.next(totals(12, 40));
  await button(asya, "Roll 12 dice").click();
  await expect(desk.getByRole("group", { name: "Asya" })).toContainText(
    /unconscious.*Confidence 0\/4/,
  );

  await gm.command({ type: "clock.advance", from: 9 * 3600 + 3, seconds: 24 * 3600 });
  await unfold(asya);
  await expect(asya.getByRole("region", { name: "The supernatural" })).toBeVisible();
  await expect(asya.getByText("Confidence 1/4").first()).toBeVisible();
});

test("covert contact never tells the target who it was", async ({ server, screens }) => {
  const gm = await openTable(server, "aquarius");
  const party = [await seatPlayer(gm, "Asya", "psychic"), await seatPlayer(gm, "Vera", "shooter")];
  const [desk, asya, vera] = await Promise.all(
    [screens.desk(gm), screens.phone(party[0].seat), screens.phone(party[1].seat)].map(live),
  );
  const feed = await party[1].seat.connect();

  await quick(asya, "Make contact");
  await dialog(asya).getByRole("radio", { name: "Vera" }).check();
  await expect(dialog(asya)).toContainText("Vera will feel it, but not who it is.");
  await server.dice.next(totals(8, 14), totals(3, 12), 1, totals(8, 20));
  await button(asya, "Reach out").click();
  await button(vera, /^A die for luck/).click();
  await expect(vera.getByText("13 vs 14")).toBeVisible();
  await button(vera, /^Accept/).click();

  await button(asya, "Read or influence").click();
  await dialog(asya).getByRole("radio", { name: "Memories" }).check();
  await dialog(asya).getByRole("textbox").fill("Where she was on Friday");
  await button(asya, "Roll 8 dice").click();
  await expect(latestEntry(desk)).toContainText(/Memories.*Success.*Friday/);
  await button(asya, "Let go").click();
  await expect(desk.getByRole("region", { name: "Asya is in the mind of Vera" })).toBeHidden();

  await tab(vera, "Log").click();
  await expect(latestEntry(vera)).toContainText("Someone steals into a mind");
  await feed.reaches(await gm.command({ type: "chat.say", text: "That is all" }));
  expect(JSON.stringify(feed.frames)).not.toMatch(
    new RegExp(`Asya|Friday|${party[0].id}|${party[0].seat.seatId}`),
  );
  feed.close();

  await quick(asya, "Make contact");
  for (const name of ["Vera", "Open", "By touch"])
    await dialog(asya).getByRole("radio", { name }).check();
  await button(asya, "Reach out").click();
  await expect(latestEntry(vera)).toContainText(/Asya reaches out to a mind.*Contact is made/);
});
