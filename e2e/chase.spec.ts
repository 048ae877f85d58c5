import type { Locator, Page } from "@playwright/test";
import { totals } from "@/rules/testing/scripted-dice";
import { expect, openTable, test } from "./support/fixtures";
import type { Seat } from "./support/seats";

async function live(page: Page): Promise<Page> {
  await page.locator("[data-link=live]").waitFor();
  return page;
}

async function player(gm: Seat, name: string, templateId: string): Promise<Seat> {
  const seat = await gm.seatGuest(name);
  await seat.command({ type: "character.take", templateId });
  return seat;
}

function option(scope: Page | Locator, name: string): Locator {
  return scope.getByRole("button", { name: new RegExp(`^${name}`) });
}

function lane(page: Page, gap: number): Locator {
  return page
    .getByRole("img", { name: new RegExp(`^(The gap is|Отрыв) ${gap} `) })
    .filter({ visible: true });
}

// Initiative is 5 dice for the courier, 7 for Gleb and 6 for Vera. They drive with 5 and 9.

test("a chase is set up, driven from a phone and ends alongside, in a fight", async ({
  server,
  screens,
}) => {
  const gm = await openTable(server, "aquarius");
  await gm.command({ type: "character.add", templateId: "courier" });
  const [desk, gleb, vera] = await Promise.all([
    screens.desk(gm).then(live),
    screens.phone(await player(gm, "Pavel", "driver")).then(live),
    screens.phone(await player(gm, "Olga", "shooter"), "ru").then(live),
  ]);
  const courier = desk.getByRole("region", { name: "Courier drives" });
  const endTurn = desk
    .getByRole("group", { name: "GM’s tools" })
    .getByRole("button", { name: "End turn" });

  await test.step("the GM starts it in three taps, on a wet road", async () => {
    await server.dice.next(totals(5, 25), totals(7, 17), totals(6, 22));
    await expect(desk.getByRole("group", { name: "Vera" })).toBeVisible();
    const taps = await screens.taps(desk, async () => {
      await desk.getByRole("button", { name: "Chase", exact: true }).click();
      await desk.getByRole("checkbox", { name: "Wet road" }).check();
      await desk.getByRole("button", { name: "Start the chase" }).click();
    });
    expect(taps).toBe(3);
    for (const page of [desk, gleb, vera]) await expect(lane(page, 50)).toBeVisible();
  });

  await test.step("the quarry speeds up, the pursuer drops back, and the gap opens everywhere", async () => {
    await expect(option(courier, "Speed up")).toContainText(
      /4d6 vs 10 · opens to 70.m unless they follow 90%/,
    );
    await server.dice.next(totals(4, 16));
    const byQuarry = await screens.taps(desk, async () => {
      await option(courier, "Speed up").click();
      await expect(gleb.getByRole("heading", { name: "They speed up" })).toBeVisible();
      await expect(option(gleb, "Speed up too")).toContainText(/8d6 vs 10 · the gap stays 50.m/);
      expect(await screens.taps(gleb, () => option(gleb, "Drop back").tap())).toBe(1);
      for (const page of [desk, gleb, vera]) await expect(lane(page, 70)).toBeVisible();
    });
    expect(byQuarry).toBe(1);
    await expect(desk.getByRole("img", { name: /in metres: 50, 70$/ })).toBeVisible();
  });

  await test.step("the passenger shoots at a tyre from the moving car, at the range of the gap", async () => {
    await vera.getByRole("radio", { name: /Courier 70.м/ }).waitFor();
    await vera.getByRole("radio", { name: /^Шины/ }).check();
    await expect(vera.getByText("На ходу −1")).toBeVisible();
    await server.dice.next(totals(3, 12), totals(8, 11), totals(5, 15));
    await option(vera, "Огонь").tap();
    await option(desk, "Keep control").click();
    await expect(desk.getByRole("group", { name: "Quarry" })).toContainText("burst tyre");
  });

  await test.step("the pursuer's question outlives a killed server, and he presses", async () => {
    await server.dice.next(totals(2, 11));
    await option(courier, "Overtake").click();
    await expect(option(gleb, "Follow them")).toBeVisible();
    await server.restart();
    await live(await gleb.reload().then(() => gleb));
    await server.dice.next(totals(8, 30));
    await option(gleb, "Press: Weave").tap();
    await expect(desk.getByRole("group", { name: "Pursuer" })).toContainText("80 km/h ▲ 20");
    await endTurn.click();
  });

  await test.step("a failed turn, at the GM's difficulty, is a crash", async () => {
    await server.dice.next(totals(2, 12), totals(5, 14), totals(8, 20));
    await courier.getByText("Other manoeuvres").click();
    await option(courier, "Right-angle turn").click();
    await desk
      .getByRole("group", { name: "Difficulty of keeping control" })
      .getByRole("button")
      .last()
      .click();
    await option(desk, "Keep control").click();
    await expect(desk.getByRole("log")).toContainText(/Small car crashes at 80.km\/h/);
    await expect(vera.getByRole("group", { name: "Беглец" }).first()).toContainText("авария");
  });

  await test.step("the pursuer comes alongside, and one tap starts the fight", async () => {
    await expect(option(gleb, "Hold 80")).toContainText("alongside");
    await option(gleb, "Hold 80").tap();
    await expect(lane(vera, 0)).toBeVisible();
    expect(await screens.taps(desk, () => option(desk, "Stop and fight").click())).toBe(1);
    await expect(lane(vera, 0)).toBeHidden();
    await expect(desk.getByRole("log")).toContainText(/The quarry is caught.*Round 1/);
  });
});

test("two pursuers, one on horseback, meet an obstacle and lose the quarry", async ({
  server,
  screens,
}) => {
  const gm = await openTable(server, "aquarius");
  await gm.command({ type: "character.add", templateId: "courier" });
  await gm.command({ type: "character.add", templateId: "gunman" });
  const [desk, gleb] = await Promise.all([
    screens.desk(gm, "en", { colorScheme: "light" }).then(live),
    screens.phone(await player(gm, "Pavel", "driver"), "ru").then(live),
  ]);
  const ruling = async (name: string): Promise<void> => {
    await desk.getByRole("button", { name: "Chase rulings" }).click();
    await desk.getByRole("menuitem", { name }).click();
  };

  await expect(desk.getByRole("group", { name: "Gleb" })).toBeVisible();
  await desk.getByRole("button", { name: "Chase", exact: true }).click();
  await desk.getByRole("button", { name: "Swap sides" }).click();
  await desk.getByRole("button", { name: "Add a pursuer" }).click();
  const rider = desk.getByRole("region", { name: "Pursuer 2" });
  await rider.getByLabel("Vehicle").selectOption("Horse");
  await rider.getByLabel("Speed").fill("70");
  await expect(rider.getByRole("alert")).toContainText("50");
  await rider.getByLabel("Speed").fill("40");
  await rider.getByLabel("Gap").fill("170");
  await server.dice.next(totals(7, 30), totals(5, [20, 10]));
  await desk.getByRole("button", { name: "Start the chase" }).click();
  await expect(option(gleb, "Разгон")).toContainText("9d6 против 10");

  await ruling("Raise an obstacle");
  await server.dice.next(totals(5, 20), totals(4, 20), totals(9, 30));
  await option(desk.getByRole("dialog"), "Weave").click();
  await expect(gleb.getByRole("heading", { name: "Впереди препятствие" })).toBeVisible();
  await option(gleb, "Шашки").tap();

  await server.dice.next(totals(9, 30));
  await option(gleb, "Разгон").tap();
  await expect(desk.getByRole("listitem").filter({ hasText: "to answer" })).toHaveCount(2);
  await option(desk, "Drop back").click();
  await expect(desk.getByRole("listitem").filter({ hasText: "to answer" })).toHaveCount(1);
  await option(desk, "Drop back").click();
  await expect(desk.getByRole("group", { name: "Pursuer 2" })).toContainText("left behind");

  await ruling("Speeds, gaps and road");
  const pursuer = desk.getByRole("form", { name: "Pursuer 1" });
  await pursuer.getByLabel("Gap").fill("200");
  await pursuer.getByRole("button", { name: "Save" }).click();
  await expect(gleb.getByRole("region", { name: "Погоня" }).first()).toContainText("Беглец уходит");
  await expect(gleb.getByRole("region", { name: "Погоня" }).first().getByRole("img")).toHaveCount(
    0,
  );
  await desk.getByRole("button", { name: "Clear the lane" }).click();
  await expect(gleb.getByRole("region", { name: "Погоня" })).toHaveCount(0);
});
