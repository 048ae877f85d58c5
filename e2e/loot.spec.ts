import { viewsOf } from "./support/aquarius-play";
import { expect, openTable, test } from "./support/fixtures";
import { button, choose, latestEntry, live, tab } from "./support/table-page";
import { workbook } from "./support/workbook";

const SMALL = { viewport: { width: 360, height: 640 } };
const dialog = (page) => page.getByRole("dialog");
const row = (scope, name) => scope.getByRole("listitem", { name, exact: true });
const named = async (gm, name) =>
  (await viewsOf(gm, "character")).find((each) => each.name === name);

const GAMES = [
  {
    ruleset: "aquarius",
    heroes: ["mage", "psychic"],
    gun: { name: "AK-47", ru: "АК-47", gear: { sort: "firearm", row: "ak47" } },
    fight: (ids) => ({ fighters: ids.map((characterId) => ({ characterId })) }),
    wear: ({ id }) => ({
      type: "sheet.update",
      edit: { weapons: [{ id, type: "firearm", row: "ak47", rounds: 18 }] },
    }),
    kill: { type: "sheet.update", edit: { life: "dead" } },
  },
  {
    ruleset: "zone",
    heroes: ["tracker", "medic"],
    gun: { name: "AK-74", ru: "АК-74", gear: { sort: "weapon", row: "ak74" } },
    fight: (ids) => ({ party: ids.slice(0, 2), foes: ids.slice(2) }),
    wear: ({ id }) => ({ type: "weapon.update", weaponId: id, loaded: 18, spare: 60 }),
    kill: { type: "condition.set", condition: "dead" },
  },
] as const;

for (const { ruleset, heroes, gun, fight, wear, kill } of GAMES) {
  test(`${ruleset}: from a fight's end to a sale`, async ({ server, screens }) => {
    const gm = await openTable(server, ruleset);
    const seats = [await gm.seatGuest("Vera"), await gm.seatGuest("Gleb")];
    for (const [index, name] of ["Vera", "Gleb"].entries())
      await seats[index].command({ type: "character.take", templateId: heroes[index], name });
    await gm.command({ type: "character.add", name: "Mercenary", stance: "hostile" });
    const ids = [];
    for (const name of ["Vera", "Gleb", "Mercenary"]) ids.push((await named(gm, name)).id);
    const foe = (command) => gm.command({ characterId: ids[2], ...command });
    await foe({ type: "item.add", name: gun.name, gear: gun.gear });
    await foe(wear((await named(gm, "Mercenary")).sheet.weapons.at(-1)));
    await foe({ type: "item.add", name: "A key", note: "“Ward 6”", secret: "Opens the morgue" });
    await foe({ type: "item.add", name: "Sealed orders" });
    await foe({ type: "money.set", amount: 1501 });
    await gm.command({ type: "fight.start", ...fight(ids) });
    await foe(kill);
    const [{ id: fightId }] = await viewsOf(gm, "fight");
    await gm.command({ type: "fight.end", ...(ruleset === "zone" && { fightId }) });
    const [desk, vera, gleb] = await Promise.all([
      live(screens.desk(gm, "en", { viewport: { width: 1280, height: 720 } })),
      live(screens.phone(seats[0], "en", SMALL)),
      live(screens.phone(seats[1], "ru", SMALL)),
    ]);

    await test.step("the GM looks, and opens the foe", async () => {
      await button(desk, "Loot").click();
      await expect(dialog(desk)).toContainText("Opens the morgue");
      await dialog(desk).getByRole("checkbox", { name: "Sealed orders" }).uncheck();
      await button(desk, "Open to the players").click();
      await expect(row(vera, gun.name)).toContainText("18 of 30 loaded");
      await expect(row(vera, "A key")).toContainText("Ward 6");
      await expect(vera.locator("body")).not.toContainText(/morgue|Sealed/);
      await expect(button(vera, "Take everything")).toBeInViewport();
    });

    await test.step("from another tab, loot calls a player back, and is not their move", async () => {
      await tab(vera, "Sheet").click();
      await expect(button(vera, "Your move")).toHaveCount(0);
      await button(vera, "Back to the action").click();
      await expect(button(vera, "Take everything")).toBeVisible();
    });

    await test.step("in the next fight, the loot waits behind a button", async () => {
      await gm.command({ type: "character.add", name: "Lookout", stance: "hostile" });
      const lookout = await named(gm, "Lookout");
      await gm.command({ type: "fight.start", ...fight([ids[0], ids[1], lookout.id]) });
      await expect(button(vera, "Mercenary’s things")).toBeAttached();
      await expect(button(vera, "Take everything")).toHaveCount(0);
      await button(desk, /^Undo/).click();
    });

    await test.step("two reach for the gun", async () => {
      await expect(row(gleb, gun.ru)).toBeVisible();
      await gleb.context().setOffline(true);
      await expect(gleb.locator("[data-link=live]")).toHaveCount(0);
      await button(gleb, `Взять: ${gun.ru}`).click();
      const taps = await screens.taps(vera, () => button(vera, `Take: ${gun.name}`).click());
      expect(taps).toBeLessThanOrEqual(2);
      await expect(latestEntry(desk)).toContainText(`Vera takes: ${gun.name}`);
      await gleb.context().setOffline(false);
      await expect(gleb.getByText(`Вас опередили: Vera забирает «${gun.ru}»`)).toBeVisible();
      const { rounds, loaded } = (await named(gm, "Vera")).sheet.weapons.at(-1);
      expect(rounds ?? loaded).toBe(18);
    });

    await test.step("the rest is shared out, and a key changes hands", async () => {
      await button(gleb, "Поделить").click();
      await expect(vera.getByText("750 roubles", { exact: true }).first()).toBeVisible();
      await button(gleb, "Забрать всё").click();
      await expect(latestEntry(desk)).toContainText("A key");
      await button(gleb, "Инвентарь").click();
      await expect(row(dialog(gleb), "Деньги")).toContainText("751 рубль");
      await row(dialog(gleb), "A key").getByRole("button").click();
      await button(dialog(gleb), "Vera").click();
      await expect(latestEntry(vera)).toContainText("Gleb gives Vera: A key");
      await button(dialog(gleb), "Закрыть").click();
    });

    await test.step("the GM stocks a trader from a page, and adds a workbook's list", async () => {
      await gm.command({
        type: "page.save",
        path: "Sidor",
        text: "| Вещь | Цена |\n|---|---|\n| Medkit | 450 ₽ |",
      });
      const { id: pageId } = (await viewsOf(gm, "page")).find(({ title }) => title === "Sidor");
      await gm.command({ type: "page.open", pageId });
      await button(desk, "Stock that trader").click();
      await button(desk, "Stock 1 line").click();
      await button(desk, "Bring in: Sidor").click();
      await choose(desk, "Trader", "Actions: Sidor");
      await button(desk, "Bring a price list").click();
      const buffer = workbook({
        Prices: [
          ["Item", "Price", "Count"],
          [gun.ru, 9000, 0],
          ["Map", "ask", 1],
        ],
      });
      await dialog(desk)
        .locator("input[type=file]")
        .setInputFiles({ name: "prices.xlsx", mimeType: "", buffer });
      await expect(dialog(desk)).toContainText("Row 3, “Map”, is left out");
      await button(desk, "Stock 1 line").click();
      await expect(row(dialog(desk), "Medkit")).toContainText("450 roubles");
      await button(dialog(desk), "Close").click();
    });

    await test.step("a thing is bought at once", async () => {
      await expect(button(gleb, "Торговля: Sidor")).toBeVisible();
      const taps = await screens.taps(gleb, async () => {
        await button(gleb, "Торговля: Sidor").click();
        await button(gleb, "В корзину: Medkit").click();
        await expect(dialog(gleb)).toContainText("Gleb платит 450 рублей");
        await gleb.context().setOffline(true);
        await button(gleb, "По рукам").click();
      });
      await expect(button(gleb, "По рукам")).toHaveCSS("opacity", "0.55");
      await gleb.context().setOffline(false);
      expect(taps).toBeLessThanOrEqual(3);
      await expect(latestEntry(gleb)).toContainText("получает: Medkit");
      await expect(vera.getByRole("log")).not.toContainText("Medkit");
    });

    await test.step("the gun is sold, at the GM's price, and one undo takes it back", async () => {
      await button(vera, "Trade with Sidor").click();
      await dialog(vera).getByRole("radio", { name: "Sell" }).check();
      await button(vera, `Add to the basket: ${gun.name}`).click();
      await expect(dialog(vera)).toContainText("Vera gets 4,500 roubles");
      await expect(button(vera, "Empty the basket")).toBeVisible();
      await button(vera, "Haggle").click();
      await expect(vera.getByText("Your offer is with the GM.")).toBeVisible();
      await expect(desk.getByText("4,500 roubles · worth 9,000 roubles")).toBeVisible();
      await expect(button(desk, "No deal")).toBeVisible();
      await expect(button(desk, "Agree")).toBeInViewport({ ratio: 1 });
      await expect(desk.getByLabel("Sum")).toBeInViewport({ ratio: 1 });
      const thingId = (await named(gm, "Vera")).sheet.weapons.at(-1).id;
      await gm.command({ type: "item.move", fromId: ids[0], toId: "party", things: [{ thingId }] });
      await expect(desk.getByText(/changed hands since/)).toContainText(gun.name);
      await expect(button(desk, "Agree")).toBeDisabled();
      await desk.getByRole("button", { name: /^Undo/ }).click();
      await expect(desk.getByText(/changed hands since/)).toHaveCount(0);
      await desk.getByLabel("Sum").fill("4 000");
      await button(desk, "Agree").click();
      await expect(vera.getByRole("heading", { name: "Vera gets 4,000 roubles" })).toBeVisible();
      await button(vera, "Agree").click();
      await expect(vera.getByText("4,750 roubles").first()).toBeVisible();
      await desk.getByRole("button", { name: /^Undo/ }).click();
      await expect(vera.getByText("750 roubles", { exact: true }).first()).toBeVisible();
      expect((await named(gm, "Vera")).sheet.weapons.at(-1).row).toBe(gun.gear.row);
    });
  });
}
