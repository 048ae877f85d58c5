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
  await button(phone, "End turn").tap();
  await tab(phone, "Log").tap();
  await expect(latestEntry(phone)).toContainText("Bandit 17");

  const desk = await live(screens.phone(gm, "ru"));
  await expect(desk.getByLabel("Кто ходит").getByRole("option")).toHaveCount(20);
  await expect(button(desk, /^Огонь/)).toBeInViewport({ ratio: 1 });
  await expect(button(desk, "Конец хода стороны")).toBeInViewport({ ratio: 1 });
  expect(await middle(button(desk, "Конец хода стороны"))).toBe(await middle(button(desk, "Ещё")));

  await desk.goto(`/c/${gm.campaignId}/chronicle`);
  await expect(button(desk, /^Отменить/)).toBeVisible();
  await expect(button(desk, "Меню")).toBeInViewport({ ratio: 1 });
  expect(await middle(button(desk, "Меню"))).toBe(await middle(button(desk, /^Отменить/)));
});
