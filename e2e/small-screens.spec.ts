import { viewsOf } from "./support/aquarius-play";
import { expect, openTable, test } from "./support/fixtures";
import { seatPlayer } from "./support/players";
import { button, choose, live } from "./support/table-page";

const PHONE = { viewport: { width: 360, height: 640 } };
const LAPTOP = { viewport: { width: 1280, height: 720 } };
const PACK = "Наёмник из отряда «Чёрный подсолнух»";

const rows = (page, name) => page.getByRole("region", { name }).getByRole("listitem");

/** Each is on the screen, uncut, and nothing lies over its middle. */
async function expectWhole(...locators) {
  for (const locator of locators) {
    await expect(locator).toBeInViewport({ ratio: 0.99 });
    await locator.click({ trial: true });
  }
}

async function showYard(gm) {
  await gm.command({ type: "map.add", name: "Yard", ground: { columns: 30, rows: 20, metres: 1 } });
  await gm.command({ type: "map.show", mapId: (await viewsOf(gm, "map"))[0].id });
}

async function giveTurn(gm, characterId) {
  const [{ turnId, acting }] = await viewsOf(gm, "fight");
  if (acting !== characterId) await gm.command({ type: "turn.give", turnId, characterId });
}

test("a bad fight, a handout and a chase fit a small phone, the desk and the table view", async ({
  server,
  screens,
}) => {
  const gm = await openTable(server, "aquarius");
  const vera = await seatPlayer(gm, "Vera", "shooter");
  const gleb = await seatPlayer(gm, "Gleb", "driver");
  await gm.command({ type: "character.add", templateId: "guard", name: PACK, count: 18 });
  const cast = await viewsOf(gm, "character");
  const foe = (number) => cast.find(({ name }) => name === `${PACK} ${number}`).id;
  const edit = (characterId, edit) => gm.command({ type: "sheet.update", characterId, edit });
  await showYard(gm);
  await gm.command({ type: "fight.start", fighters: cast.map(({ id }) => ({ characterId: id })) });
  for (const id of [foe(11), foe(12)]) await edit(id, { woundsAdded: [{ row: "mortal" }] });
  await giveTurn(gm, foe(17));

  const { token } = await gm.api.table.shareView.mutate({ campaignId: gm.campaignId });
  const screen = await screens.desk(undefined, "en", LAPTOP);
  await screen.goto(`/view/${gm.campaignId}/${token}`);
  const [desk, phone] = await Promise.all(
    [screens.desk(gm, "ru", LAPTOP), screens.phone(vera.seat, "en", PHONE), screen].map(live),
  );

  await test.step("twenty rows, with their numbers, wounds and dying foes", async () => {
    await expectWhole(button(desk, "Огонь"));
    for (const [page, order, dying] of [
      [desk, "Очерёдность", "умирает"],
      [screen, "Round order", "dying"],
      [phone, "Round order", "dying"],
    ]) {
      await expect(rows(page, order)).toHaveCount(20);
      await expect(rows(page, order).first()).toBeInViewport({ ratio: 0.99 });
      await expect(rows(page, order).last()).toBeInViewport({ ratio: 0.99 });
      const row = rows(page, order).filter({ hasText: `${PACK} 12` });
      await expect(row).toContainText(dying);
      await expect(row.getByText("12", { exact: true }).last()).toBeInViewport({ ratio: 0.99 });
      await expect(row.getByRole("img")).toBeInViewport({ ratio: 0.99 });
      await expect(page.getByRole("region", { name: dying })).toHaveCount(0);
    }
    await expect(desk.getByRole("application")).toBeInViewport({ ratio: 0.99 });
  });

  await test.step("dying friends take one line, and leave the turn its screen", async () => {
    for (const { id } of [vera, gleb]) await edit(id, { woundsAdded: [{ row: "mortal" }] });
    await giveTurn(gm, vera.id);
    await expectWhole(button(phone, "1 more is dying"), button(phone, "Fire"));
    await expectWhole(phone.getByRole("radio", { checked: true }).first());
    await expectWhole(phone.getByText(/^[<>]?\d+%$/).first());
    const banner = await phone.getByRole("region", { name: "is dying" }).boundingBox();
    expect(banner.y + banner.height).toBeLessThan(64);
    await button(phone, "Other action").tap();
    await phone.getByRole("dialog").locator("summary", { hasText: "Give first aid" }).tap();
    await expect(
      phone
        .getByRole("group", { name: `${PACK} 12` })
        .getByRole("button")
        .first(),
    ).toBeVisible();
    await phone.keyboard.press("Escape");
  });

  await test.step("the GM gives all foes one order", async () => {
    await choose(desk, "Защита противников", "Ещё");
    await expect(desk.getByLabel("Беречь действие для атаки")).toBeChecked();
    await desk.getByRole("radio", { name: "Без защиты" }).check();
    await button(desk, "Отдать приказ всем").click();
    await expect(desk.getByRole("dialog")).toBeHidden();
    expect(await viewsOf(gm, "foes-defence")).toMatchObject([{ order: { defence: "none" } }]);
  });

  await test.step("the table view turns a long handout's pages beside the fight", async () => {
    const text = `${"The well has gone black. ".repeat(30)}\n\nBurn this.`;
    await gm.command({ type: "handout.save", title: "Letter", text });
    const [{ id: handoutId }] = await viewsOf(gm, "handout");
    await gm.command({ type: "handout.show", handoutId });
    const letter = screen.getByRole("region", { name: "Letter" });
    await expect(letter).toBeInViewport({ ratio: 0.99 });
    await button(letter, "Page 1 of 2").click();
    await expect(letter.getByText("Burn this.")).toBeInViewport({ ratio: 0.99 });
    await expect(screen.locator("[aria-current=step]")).toBeInViewport({ ratio: 0.99 });
    await gm.command({ type: "handout.hide", handoutId });
  });

  await test.step("a chase takes the map's place, and both drivers see their choices", async () => {
    await gm.command({ type: "fight.end" });
    await gm.command({ type: "dying.end", characterId: gleb.id });
    const car = { vehicle: "small-car", speed: 60 };
    await gm.command({
      type: "chase.start",
      quarry: { ...car, driverId: foe(1) },
      pursuers: [{ ...car, driverId: vera.id }],
    });
    await giveTurn(gm, foe(1));
    await expectWhole(button(desk, /^Сбросить до/));
    await expect(desk.getByRole("application")).toHaveCount(0);
    await expect(rows(desk, "Очерёдность").last()).toBeInViewport({ ratio: 0.99 });
    await giveTurn(gm, vera.id);
    await expectWhole(button(phone, /^Slow/));
    await desk.locator("summary", { hasText: "Карта" }).click();
    await expect(desk.getByRole("application")).toBeVisible();
    await gm.command({ type: "chase.clear" });
  });

  await test.step("a dead player takes a new character, and plays on as them", async () => {
    await edit(vera.id, { life: "dead" });
    await expectWhole(button(phone, "Take a new character"));
    await button(phone, "Take a new character").tap();
    await phone
      .getByRole("dialog")
      .getByRole("button", { name: /doctor/i })
      .tap();
    await expect(button(phone, "Take a new character")).toBeHidden();
    await expect(phone.getByRole("region", { name: "My character" })).not.toContainText("Vera");
  });
});

test("Zone's twenty rows show their wounds under a map", async ({ server, screens }) => {
  const gm = await openTable(server, "zone");
  const vera = await seatPlayer(gm, "Vera", "gunner");
  await gm.command({ type: "character.add", templateId: "bandit", name: PACK, count: 19 });
  const foes = (await viewsOf(gm, "character")).filter(({ npc }) => npc).map(({ id }) => id);
  await showYard(gm);
  await server.dice.next(2, 18);
  await gm.command({ type: "fight.start", party: [vera.id], foes });
  await gm.command({ type: "wound.add", characterId: vera.id, severity: "medium" });
  const [desk, phone] = await Promise.all(
    [screens.desk(gm, "en", LAPTOP), screens.phone(vera.seat, "en", PHONE)].map(live),
  );
  await expectWhole(button(desk, /^Fire/));
  await expect(desk.getByRole("application")).toBeInViewport({ ratio: 0.99 });
  for (const page of [desk, phone]) {
    await expect(rows(page, "The fight").first()).toBeInViewport({ ratio: 0.99 });
    const wounds = rows(page, "The fight")
      .last()
      .getByRole("img", { name: /medium/i });
    await expect(wounds).toBeInViewport({ ratio: 0.99 });
  }
});
