import type { Locator, Page } from "@playwright/test";
import { totals } from "@/rules/testing/scripted-dice";
import { viewsOf } from "./support/aquarius-play";
import { expect, openTable, test } from "./support/fixtures";
import { button, quick } from "./support/table-page";

const radio = (within: Page | Locator, name: string | RegExp) =>
  within.getByRole("radio", { name });
const card = (desk: Page, name: string) => desk.getByRole("group", { name, exact: true });
const entries = (desk: Page) => desk.getByRole("log").getByRole("article");
const order = (page: Page, name = "Round order") => page.getByRole("region", { name });
const marker = (page: Page, name?: string) => order(page, name).locator("[aria-current]");

/** Vera (initiative 6) on an English phone, Father Nil (5) on a Russian one, and the GM's foes. */
async function sitDown({ server, screens }, foes) {
  const gm = await openTable(server, "aquarius");
  const [first, second] = [await gm.seatGuest("Vera"), await gm.seatGuest("Nil")];
  await first.command({ type: "character.take", templateId: "shooter" });
  await second.command({ type: "character.take", templateId: "brawler" });
  for (const foe of foes) await gm.command({ type: "character.add", ...foe });
  const { records } = await gm.snapshot();
  const cast = records.filter(({ kind }) => kind === "character");
  const id = Object.fromEntries(cast.map((record) => [record.view.name, record.id]));
  const pages: Page[] = await Promise.all([
    screens.desk(gm),
    screens.phone(first),
    screens.phone(second, "ru"),
  ]);
  for (const page of pages) await page.locator("[data-link=live]").waitFor();
  const [desk, vera, nil] = pages;
  const fight = (ground) =>
    gm.command({
      type: "fight.start",
      fighters: cast.map((each) => ({ characterId: each.id })),
      ...ground,
    });
  return { gm, id, desk, vera, nil, fight };
}

test("the GM starts a fight and runs its order, with a foe whom players never hear of", async ({
  server,
  screens,
}) => {
  const foes = [{ templateId: "guard" }, { templateId: "dog", name: "Lurker", hidden: true }];
  const { gm, desk, vera, nil } = await sitDown({ server, screens }, foes);

  await button(desk, "Fight").click();
  await desk.getByLabel("Distance, m").fill("25");
  await button(desk, "Start the fight").click();
  await expect(order(desk).getByRole("listitem")).toHaveText([
    /Vera.*acting/,
    /Lurker.*hidden/,
    /Father Nil/,
    /Guard/,
  ]);
  await expect(order(nil, "Очерёдность").getByRole("listitem")).toHaveText([
    /Vera/,
    /Father Nil/,
    /Guard/,
  ]);
  await expect(nil.getByText("Дальше вы")).toBeVisible();

  await button(vera, "Other action").click();
  await button(vera, /^Move/).click();
  await button(vera, "Move 6 m").click();
  await expect(entries(desk).last()).toContainText("Vera moves 6 m, and is 19 m from Guard");

  await expect(marker(desk)).toContainText("Lurker");
  await expect(marker(nil, "Очерёдность")).toContainText("Father Nil");
  await expect(nil.locator("body")).not.toContainText("Lurker");
  await button(desk.getByRole("region", { name: "The turn" }), "End turn").click();
  await button(nil, "Другое действие").click();
  await button(nil, /^Выждать/).click();
  await expect(marker(vera)).toContainText("Guard");

  await button(desk, "In the order: Vera").click();
  await desk.getByRole("menuitem", { name: "Take out of the fight" }).click();
  await gm.command({ type: "character.add", templateId: "thug" });
  await button(desk, "Add to the fight").click();
  await desk.getByRole("menuitem", { name: "Thug" }).click();
  await button(desk, "In the order: Thug").click();
  await desk.getByRole("menuitem", { name: "Move up" }).click();
  await expect(order(vera).getByRole("listitem")).toHaveText([
    /Father Nil.*waits/,
    /Thug/,
    /Guard.*acting/,
  ]);

  const endTurn = button(desk.getByRole("region", { name: "The turn" }), "End turn");
  await endTurn.click();
  await expect(marker(desk)).toContainText("Thug");
  await endTurn.click();
  await expect(order(desk).getByRole("listitem").first()).toContainText(/Father Nil.*acting/);
  await button(nil, "Закончить ход").click();
  await expect(marker(desk)).toContainText("Lurker");
  await button(desk, "End the fight").click();
  await expect(order(vera)).toBeHidden();
});

test("a burst takes four taps across two people, and one tap takes it back", async ({
  server,
  screens,
}) => {
  const foes = [{ templateId: "mercenary" }, { templateId: "guard", count: 2 }];
  const { desk, vera, nil, fight } = await sitDown({ server, screens }, foes);
  await server.dice.next(6, 1);
  await fight({ metres: 80 });

  // Vera's 6 dice, the guard's 2, then three bullets of 8 dice.
  const burst = [totals(6, 24), [2, 2], totals(8, [12, 20, 27])];
  await server.dice.next(...burst);
  const byGm = await screens.taps(desk, async () => {
    const byVera = await screens.taps(vera, async () => {
      await radio(vera, /Guard 1/).check();
      await radio(vera, "Burst").check();
      await expect(vera.getByText("Range −1")).toBeVisible();
      await expect(vera.getByText("Spends 4 cartridges · 3 bullets of 8 dice")).toBeVisible();
      await button(vera, "Fire").click();
    });
    expect(byVera).toBeLessThanOrEqual(3);
    await expect(entries(desk).last()).toContainText(/burst, 80 m.*Guard 1.*Hit/);
  });
  expect(byGm).toBe(0);
  await expect(entries(desk).last()).toContainText(/scratch, light wound, heavy wound/i);
  await expect(card(desk, "Vera")).toContainText("AK-47 26/30");
  await expect(marker(desk)).toContainText("Father Nil");

  expect(await screens.taps(desk, () => button(desk, /^Undo/).click())).toBe(1);
  await expect(card(desk, "Vera")).toContainText("AK-47 30/30");
  await server.dice.next(...burst);
  expect(await screens.taps(vera, () => button(vera, "Fire").click())).toBe(1);
  await expect(card(desk, "Vera")).toContainText("AK-47 26/30");
  await button(nil, "Закончить ход").click();

  // The mercenary's 5 dice beat a dodge of 5 by two, and the luck die does not save it; Nil keeps his xp.
  await server.dice.next(totals(5, 20), totals(5, 18), 1, totals(8, [10, 10, 16]));
  const turn = desk.getByRole("region", { name: "The turn" });
  const byAttacker = await screens.taps(desk, async () => {
    await radio(turn, /Father Nil/).check();
    await radio(turn, "Burst").check();
    await button(turn, "Fire").click();
  });
  expect(byAttacker).toBeLessThanOrEqual(3);
  expect(await screens.taps(nil, () => button(nil, /^Уклониться/).click())).toBe(1);
  expect(await screens.taps(nil, () => button(nil, /^Кубик за Везение/).click())).toBe(1);
  await button(nil, /^Принять/).click();
  await expect(entries(desk).last()).toContainText(/scratch, scratch, light wound/i);
  await expect(card(desk, "Mercenary")).toContainText("AK-47 26/30");
  expect(await server.dice.clear()).toEqual([]);
});

test("an aimed shot, a blow and a grenade", async ({ server, screens }) => {
  const { gm, id, desk, vera, nil, fight } = await sitDown({ server, screens }, [
    { templateId: "guard" },
  ]);
  for (const characterId of [id.Vera, id["Father Nil"]]) {
    await gm.command({ type: "order.set", characterId, order: "luck", value: "never" });
  }
  await fight({ metres: 12 });

  await button(desk, "In the order: Guard").click();
  await desk.getByRole("menuitem", { name: "Position and modifier" }).click();
  await radio(desk, "Stand still").click();
  await desk.getByRole("dialog").getByLabel("Cover").selectOption("door");
  await button(desk, "Save").click();

  await button(vera, "Weapon").click();
  await vera.getByRole("menuitem", { name: "PM" }).click();
  await vera.getByRole("group", { name: "Actions this round" }).getByRole("button").last().click();
  await vera.getByText("Aim, distance, cover").click();
  await vera.locator("[data-aim=belly]").click();
  await vera.getByLabel("Distance, m").fill("200");
  await expect(vera.getByText(/^Out of range/)).toBeVisible();
  await expect(button(vera, "Fire")).toBeDisabled();
  await vera.getByLabel("Distance, m").fill("9");
  await server.dice.next(totals(5, 15), totals(4, 6));
  await button(vera, "Fire").click();
  await expect(entries(desk).last()).toContainText("changed the distance from 12 m to 9 m");
  await expect(entries(desk).last()).toContainText(
    /Belly −1.*Further actions −1.*4 dice.*scratch/i,
  );

  await button(vera, "Weapon").click();
  await vera.getByRole("menuitem", { name: "Offensive grenade" }).click();
  await radio(vera, /Timed/).check();
  await server.dice.next(totals(5, 7), 2);
  await button(vera, "Throw").click();
  await expect(
    desk.getByRole("img", { name: /lands 2 m off, beyond and to the right/ }),
  ).toBeVisible();
  await expect(nil.getByText("В конце раунда взорвётся граната")).toBeVisible();

  await expect(button(nil, "Ударить")).toBeDisabled();
  await button(nil, /^Я уже рядом/).click();
  await server.dice.next(totals(7, 20), totals(5, 16));
  await button(nil, "Ударить").click();
  await expect(entries(desk).last()).toContainText(/blow \(Knuckleduster\).*Hit.*light wound/i);

  await button(desk.getByRole("region", { name: "The turn" }), "End turn").click();
  await expect(desk.getByRole("group", { name: "In the blast: Guard" })).toContainText("6d6");
  await button(desk, "Vera is out of the blast").waitFor({ state: "hidden" });
  // Nil came up to the guard, so he is listed. The GM strikes him off, and adds him again.
  await button(desk, "Father Nil is out of the blast").click();
  await button(desk, "Add to the list").click();
  await desk.getByRole("menuitem", { name: "Father Nil" }).click();
  await desk
    .getByRole("group", { name: "In the blast: Father Nil" })
    .getByLabel("Distance, m")
    .fill("4");
  await server.dice.next(totals(6, 26), totals(5, 9));
  await button(desk, "Roll the damage").click();
  await expect(entries(desk).filter({ hasText: "grenade explodes" })).toContainText(
    /Guard.*heavy wound.*Father Nil.*scratch/i,
  );
  expect(await server.dice.clear()).toEqual([]);
});

test("out of a fight a player shoots at a bottle and reloads; in one, a check is an action", async ({
  server,
  screens,
}) => {
  const { desk, vera, fight } = await sitDown({ server, screens }, [{ templateId: "guard" }]);
  await quick(vera, "Attack");
  await vera.getByText("Aim, distance, cover").click();
  await vera.getByLabel("Another target").selectOption("bottle");
  await expect(vera.getByText("Size −4")).toBeVisible();
  await server.dice.next(totals(3, 12), totals(8, 30));
  await button(vera, "Fire").click();
  await expect(entries(desk).last()).toContainText(/Bottle.*Hit.*Damage 30/);
  await quick(vera, "Attack");
  await button(vera, /^Reload/).click();
  await expect(card(desk, "Vera")).toContainText("AK-47 30/30");
  await button(vera, "Close").click();

  await fight({});
  await button(vera, "Other action").click();
  await button(vera, /^Make a check/).click();
  await vera.getByLabel("What to roll").selectOption({ label: "Observation" });
  await server.dice.next(totals(6, 36));
  await button(vera, "Roll 6 dice").click();
  await expect(vera.getByRole("heading", { name: "Nothing left to do" })).toBeVisible();
  await button(vera, "End turn").click();
  await button(desk, "Act as Father Nil").click();
  await button(desk.getByRole("dialog"), "Other action").click();
  await button(desk, /^Sprint/).click();
  await button(desk, "Sprint 20 m").click();
  await expect(entries(desk).last()).toContainText(
    "Father Nil sprints 20 m, and is 1 m from Guard",
  );
});

test("in a crowd the nearest foes are offered first, and the rest are one list away", async ({
  server,
  screens,
}) => {
  const { gm, id, vera, fight } = await sitDown({ server, screens }, [
    { templateId: "guard", count: 8 },
  ]);
  await fight({ metres: 30 });
  await gm.command({ type: "field.place", characterId: id["Guard 7"], spot: { metres: 5 } });
  await expect(radio(vera, /^Guard 7/)).toBeChecked();
  await expect(radio(vera, /^Guard/)).toHaveCount(2);
  await vera.getByLabel("Another target").selectOption(id["Guard 8"]);
  await expect(radio(vera, /^Guard 8/)).toBeChecked();
});

test("on a map the range is measured, a grenade is thrown at a place, and a sprint escapes one", async ({
  server,
  screens,
}) => {
  const { gm, id, desk, vera, nil, fight } = await sitDown({ server, screens }, [
    { templateId: "guard" },
  ]);
  await gm.command({
    type: "map.add",
    name: "Yard",
    ground: { columns: 32, rows: 20, metres: 1 },
  });
  const mapId = (await gm.snapshot()).records.find(({ kind }) => kind === "map").id;
  const places = [
    { characterId: id.Vera, x: 50, y: 500 },
    { characterId: id.Guard, x: 1000, y: 500 },
  ];
  await gm.command({ type: "token.place", mapId, places });
  await gm.command({ type: "map.show", mapId });
  await fight({});
  await expect(radio(vera, /Guard/)).toHaveAccessibleName(/19 m/);

  await button(vera, "Weapon").click();
  await vera.getByRole("menuitem", { name: "Offensive grenade" }).click();
  await radio(vera, "A place on the map").check();
  await expect(button(vera, "Throw")).toBeDisabled();
  // The middle of the map is 15 m from Vera and 4 m from the guard.
  await vera.getByRole("tabpanel", { name: "Now" }).getByRole("application").click();
  await server.dice.next(totals(6, 30), totals(5, 16));
  await button(vera, "Throw").click();
  await expect(entries(desk).last()).toContainText(
    /impact grenade.*Hit.*Guard.*5 dice.*light wound/i,
  );

  // Nil, who moves last, starts 1 m from a timed one and runs to the middle.
  await gm.command({ type: "fight.remove", characterId: id.Guard });
  await gm.command({ type: "token.move", mapId, characterId: id["Father Nil"], x: 50, y: 50 });
  const [{ turnId }] = await viewsOf(gm, "fight");
  await gm.command({ type: "turn.give", turnId, characterId: id.Vera });
  const { sheet } = (await viewsOf(gm, "character")).find(({ name }) => name === "Vera");
  await server.dice.next(totals(6, 30), totals(3, 3));
  await gm.command({
    type: "grenade.throw",
    characterId: id.Vera,
    weaponId: sheet.weapons.find(({ type }) => type === "grenade").id,
    fuse: "timed",
    at: { mapId, x: 50, y: 0 },
  });
  await button(nil, "Другое действие").click();
  await button(nil, /^Бежать/).click();
  await nil.getByRole("dialog").getByRole("application").click();
  await expect(nil.getByText(/Оттуда до гранаты 1[78]/)).toBeVisible();
  await button(nil, /^Пробежать/).click();
  const blast = entries(desk).filter({ hasText: "grenade explodes" });
  await expect(blast).toContainText("Vera");
  await expect(blast).not.toContainText("Father Nil");
});

test("a foe who has spent every action on dodging is marked, for the GM alone", async ({
  server,
  screens,
}) => {
  const { gm, id, desk, vera, fight } = await sitDown({ server, screens }, [
    { templateId: "guard" },
  ]);
  await gm.command({ type: "order.set", characterId: id.Vera, order: "luck", value: "never" });
  await gm.command({ type: "foes.defend", defence: "dodge", actions: 2, keep: false });
  await fight({ metres: 1 });
  await server.dice.next(Array(40).fill(1));
  const blow = { type: "attack.strike", characterId: id.Vera, targetId: id.Guard };
  const guard = (page: Page) => order(page).getByRole("listitem").filter({ hasText: "Guard" });

  await gm.command({ ...blow, actions: 2 });
  await expect(entries(desk).last()).toContainText("Guard");
  await expect(guard(desk)).not.toContainText("misses the turn");
  await gm.command(blow);
  await expect(guard(desk)).toContainText("misses the turn");
  await expect(guard(vera)).not.toContainText("misses the turn");
});

test("a turn that waits on someone else's answer says so", async ({ server, screens }) => {
  const { gm, id, desk, vera, fight } = await sitDown({ server, screens }, []);
  await fight({ metres: 1 });
  await server.dice.next(Array(40).fill(1));
  const targetId = id["Father Nil"];
  await gm.command({ type: "attack.strike", characterId: id.Vera, targetId, actions: 2 });

  await expect(marker(desk)).toContainText(/Vera.*held by an open question/);
  await expect(vera.getByText("Waiting for an answer", { exact: true })).toBeVisible();
});
