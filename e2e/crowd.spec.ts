import { viewsOf } from "./support/aquarius-play";
import { expect, openTable, test } from "./support/fixtures";
import { seatPlayer } from "./support/players";
import { button, latestEntry, live, tab } from "./support/table-page";

const middle = async (control) => {
  const { y, height } = await control.boundingBox();
  return Math.round(y + height / 2);
};

test("a fight with twenty foes fits a player's phone and a GM's", async ({ server, screens }) => {
  const gm = await openTable(server, "zone");
  const vera = await seatPlayer(gm, "Vera", "gunner");
  await gm.command({ type: "character.add", templateId: "bandit", count: 20 });
  const { records } = await gm.snapshot();
  const foes = records.filter(({ kind, id }) => kind === "character" && id !== vera.id);
  await server.dice.next(18, 2);
  await gm.command({ type: "fight.start", party: [vera.id], foes: foes.map(({ id }) => id) });

  const phone = await live(screens.phone(vera.seat));
  await phone.getByLabel("Target", { exact: true }).selectOption({ index: 16 });
  await expect(button(phone, "Fire 3 rounds")).toBeInViewport({ ratio: 1 });
  await server.dice.next(2, 2, 2);
  await button(phone, "Fire 3 rounds").tap();
  const dock = phone.locator("[data-roll-dock]");
  await expect(dock).toContainText("Bandit 17");
  const pane = await phone.getByRole("tabpanel", { name: "Now" }).boundingBox();
  expect(pane.y + pane.height).toBeLessThanOrEqual((await dock.boundingBox()).y + 12);
  await button(phone, "End turn").tap();
  await expect(dock).toBeHidden();
  await tab(phone, "Log").tap();
  await expect(latestEntry(phone)).toContainText("Bandit 17");
  const rules = await button(phone, "The rules behind this roll").last().boundingBox();
  expect(rules.height).toBeGreaterThanOrEqual(44);

  const desk = await live(screens.phone(gm, "ru"));
  await expect(desk.getByLabel("Кто ходит").getByRole("option")).toHaveCount(20);
  await expect(desk.getByRole("radio", { name: /^Vera/ })).toBeInViewport({ ratio: 1 });
  await expect(button(desk, "Конец хода стороны")).toBeInViewport({ ratio: 1 });
  expect(await middle(button(desk, "Конец хода стороны"))).toBe(await middle(button(desk, "Ещё")));

  const scene = desk.getByRole("tabpanel", { name: "Сцена" });
  await gm.command({ type: "fight.end", fightId: (await viewsOf(gm, "fight"))[0].id });
  await server.dice.next(18, 2);
  await gm.command({ type: "fight.start", party: [vera.id], foes: foes.map(({ id }) => id) });
  await expect(button(desk, "Пропустить")).toBeVisible();
  await scene.getByRole("listitem").last().scrollIntoViewIfNeeded();
  await expect(button(desk, "Пропустить")).not.toBeInViewport();
  await tab(phone, "Now").tap();
  await button(phone, "End turn").tap();
  await expect(desk.getByLabel("Кто ходит")).toBeInViewport();

  await desk.goto(`/c/${gm.campaignId}/chronicle`);
  await expect(button(desk, /^Отменить/)).toBeVisible();
  await expect(button(desk, "Меню")).toBeInViewport({ ratio: 1 });
  expect(await middle(button(desk, "Меню"))).toBe(await middle(button(desk, /^Отменить/)));
});

test("twenty fighters and a map fit the desk and the table view, and E moves the turn on", async ({
  server,
  screens,
}) => {
  const gm = await openTable(server, "aquarius");
  await seatPlayer(gm, "Vera", "shooter");
  await gm.command({ type: "character.add", templateId: "gunman", count: 19 });
  await gm.command({ type: "map.add", name: "Yard", ground: { columns: 30, rows: 20, metres: 1 } });
  const [{ id: mapId }] = await viewsOf(gm, "map");
  await gm.command({ type: "map.show", mapId });
  const fighters = (await viewsOf(gm, "character")).map(({ id }) => ({ characterId: id }));
  await gm.command({ type: "fight.start", fighters });
  const desk = await live(screens.desk(gm));
  const { campaignId } = gm;
  await gm.api.table.shareView.mutate({ campaignId });
  const screen = await screens.desk();
  await screen.goto((await gm.api.table.viewLink.query({ campaignId })).link.url);
  await live(screen);
  const marker = (page) => page.locator("[aria-current=step]");
  const map = (page) => page.getByRole("application");

  await expect(button(desk, "Act as Vera")).toBeInViewport({ ratio: 1 });
  await expect(marker(desk)).toContainText("Vera");
  await expect(button(desk, "End the fight")).toBeVisible();
  const stage = await map(desk).boundingBox();
  expect(stage.height).toBeGreaterThan(320);
  await desk.keyboard.press("e");
  await expect(marker(desk)).toContainText("Gunman");

  const [{ fighters: order, turnId }] = await viewsOf(gm, "fight");
  await gm.command({ type: "turn.give", turnId, characterId: order.at(-1).id });
  await expect(desk.getByRole("region", { name: "Turn" })).toBeVisible();
  await expect(button(desk, "Fire")).toBeInViewport({ ratio: 1 });
  for (const page of [desk, screen]) {
    await expect(marker(page)).toBeInViewport({ ratio: 0.95 });
    await expect(map(page)).toBeInViewport({ ratio: 1 });
  }
  expect(await map(desk).boundingBox()).toEqual(stage);

  await desk.keyboard.press("e");
  await expect.poll(async () => (await viewsOf(gm, "fight"))[0].acting).not.toBe(order.at(-1).id);
});
