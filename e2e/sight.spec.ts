import type { Page } from "@playwright/test";
import { takeCharacter, viewsOf } from "./support/aquarius-play";
import { board, clickAt, onScreen, piece } from "./support/board";
import { expect, openTable, test } from "./support/fixtures";
import { button, choose, live, tab } from "./support/table-page";
import { dragMouse, middleOf, slide } from "./support/touch";
import { magentaIn, postMap, THREE_ROOMS, universalVtt } from "./support/universal-vtt";

const SMALL_PHONE = { viewport: { width: 360, height: 640 } };
const LAPTOP = { viewport: { width: 1280, height: 720 } };

/** Places are in squares. */
const square = (page: Page, x: number, y: number) => onScreen(page, x * 64, y * 64);
const clickSquare = (page: Page, x: number, y: number) => clickAt(page, x * 64, y * 64);
const radio = (page: Page, name: string | RegExp) => page.getByRole("radio", { name, exact: true });

/** Takes a token along some squares, and keeps hold of it. */
async function carry(page: Page, name: string, ...squares: [number, number][]): Promise<void> {
  // A token that has just moved is still gliding, and hovering waits for it to stop.
  await piece(page, name).hover();
  await page.mouse.down();
  for (const [x, y] of squares) {
    const spot = await square(page, x, y);
    await page.mouse.move(spot.x, spot.y, { steps: 4 });
  }
}

/** Tokens, names and captions. */
async function labelsCollide(page: Page): Promise<boolean> {
  const labels = await board(page).locator(":is([data-label], [data-token]):visible").all();
  const boxes = await Promise.all(labels.map((label) => label.boundingBox()));
  expect(boxes.length).toBeGreaterThan(2);
  return boxes.some((a, index) =>
    boxes
      .slice(0, index)
      .some(
        (b) =>
          a.x < b.x + b.width &&
          b.x < a.x + a.width &&
          a.y < b.y + b.height &&
          b.y < a.y + a.height,
      ),
  );
}

async function giveTurn(gm, characterId) {
  const [{ turnId }] = await viewsOf(gm, "fight");
  await gm.command({ type: "turn.give", turnId, characterId });
}

test("a building is cleared room by room, and the last room's colour stays on the server", async ({
  server,
  screens,
}) => {
  const gm = await openTable(server, "aquarius");
  const player = await gm.seatGuest("Olga");
  const veraId = await takeCharacter(player, "shooter");
  await player.command({ type: "order.set", characterId: veraId, order: "luck", value: "never" });
  const [desk, phone] = await Promise.all([
    live(screens.desk(gm, "en", LAPTOP)),
    live(screens.phone(player, "en", SMALL_PHONE)),
  ]);
  const tiles: Promise<{ url: string; magenta: number } | null>[] = [];
  phone.on("response", (response) => {
    if (response.request().resourceType() !== "image" || !response.url().includes("/api/")) return;
    // A tile that changes again at once is dropped half-way.
    const read = async () => ({
      url: response.url(),
      magenta: await magentaIn(await response.body()),
    });
    tiles.push(read().catch(() => null));
  });
  const magenta = async () =>
    (await Promise.all(tiles)).reduce((sum, tile) => sum + (tile?.magenta ?? 0), 0);
  const vera = async () =>
    (await viewsOf(gm, "token")).find(({ characterId }) => characterId === veraId);
  const known = async () => (await viewsOf(player, "character")).map(({ name }) => name).sort();

  await test.step("one file gives the map; the GM covers it and stands everyone in it", async () => {
    await choose(desk, "Maps", "More");
    const input = desk.getByRole("dialog").locator("input[type=file]");
    const file = { name: "depot.dd2vtt", mimeType: "", buffer: await universalVtt(THREE_ROOMS) };
    await input.setInputFiles({ ...file, buffer: file.buffer.subarray(0, 300) });
    await expect(desk.getByText(/not a Universal VTT file, or it was cut short/)).toBeVisible();
    await input.setInputFiles(file);
    await expect(board(desk)).toHaveAccessibleName(/depot/);
    await button(desk, "Fog").click();
    await button(desk, "Cover the map").click();
    await expect(desk.getByText("Sight is on")).toBeVisible();
    await button(desk, "Put on the table").click();
    await expect(desk.getByRole("dialog")).toBeHidden();

    await gm.command({ type: "character.add", templateId: "guard", count: 2 });
    await gm.command({ type: "character.add", templateId: "thug" });
    await desk.getByText("Not on the map: 4").click();
    const places = [
      ["Vera", 2.5, 5.5],
      ["Guard 1", 11.5, 3.5],
      ["Guard 2", 11.5, 4.5],
      ["Thug", 17.5, 3.5],
    ] as const;
    for (const [name, x, y] of places) {
      await button(desk, `Place ${name}`).click();
      await expect(desk.getByText(`Tap the place for ${name}.`)).toBeVisible();
      await clickSquare(desk, x, y);
      await expect(board(desk).getByRole("button", { name })).toBeVisible();
    }
    await expect(desk.getByRole("group", { name: "Thug" })).toContainText("not yet seen");
  });

  await test.step("the first room: nobody else, and no way through its wall", async () => {
    await tab(phone, "Scene").tap();
    await expect(board(phone).getByRole("button")).toHaveCount(1);
    expect(await known()).toEqual(["Vera"]);
    await carry(phone, "Vera", [7.4, 5.5]);
    await expect(board(phone).getByRole("status")).toContainText("no way through");
    await phone.mouse.up();
    await expect(board(phone).getByRole("status")).toBeHidden();
    await slide(phone, [await middleOf(piece(phone, "Vera")), await square(phone, 6.5, 3.5)]);
    await expect.poll(vera).toMatchObject({ x: 416, y: 224 });
  });

  await test.step("she opens the door, and the guards come into view", async () => {
    await button(phone, "Open the door").tap();
    await expect(piece(phone, "Guard 2")).toBeVisible();
    expect(await known()).toEqual(["Guard 1", "Guard 2", "Vera"]);
    expect(await labelsCollide(phone)).toBe(false);
    await button(phone, "Zoom out").click();
    expect(await labelsCollide(phone)).toBe(false);
    await button(phone, "Zoom in").click();
  });

  await test.step("the map is in her turn: a tap picks the target, and a crate gives cover", async () => {
    await button(desk, "Walls").click();
    await radio(desk, "Cover").check();
    await desk.getByLabel("Made of").selectOption({ label: "Tree" });
    await dragMouse(desk, await square(desk, 11, 4), await square(desk, 11, 5));
    await button(desk, "Move").click();
    const cast = await viewsOf(gm, "character");
    const fighters = cast.map(({ id }) => ({ characterId: id, ambush: id === veraId }));
    await gm.command({ type: "fight.start", fighters });

    await expect(desk.getByRole("button", { name: /In the open/ })).toBeHidden();
    await tab(phone, "Now").tap();
    await piece(phone, "Guard 2").tap();
    await expect(radio(phone, /Guard 2.*tree/)).toBeChecked();
    for (const part of [
      piece(phone, "Vera"),
      piece(phone, "Guard 1"),
      phone.getByText(/^\d+%$/),
      button(phone, "Fire"),
    ]) {
      await expect(part).toBeInViewport();
    }
    expect(await labelsCollide(phone)).toBe(false);
    expect(await labelsCollide(desk)).toBe(false);
    const [map, odds, fire] = await Promise.all(
      [board(phone), phone.getByText(/^\d+%$/), button(phone, "Fire")].map((part) =>
        part.boundingBox(),
      ),
    );
    expect(map.height).toBeGreaterThan(220);
    expect(odds.y + odds.height).toBeLessThan(fire.y);

    const coverStops = phone.getByText("The cover stops this shot");
    await expect(coverStops).toBeHidden();
    const targetId = cast.find(({ name }) => name === "Guard 2").id;
    await gm.command({ type: "field.place", characterId: targetId, spot: { cover: "brick" } });
    await expect(coverStops).toBeInViewport();
    await gm.command({ type: "field.place", characterId: targetId, spot: { cover: null } });
  });

  await test.step("dragging names its cost, dropping is the action, and undo takes it back", async () => {
    const count = phone.getByLabel("How many actions");
    await expect(count).toBeInViewport();
    await count.selectOption("2");
    await expect(phone.getByRole("group", { name: "Actions this round" })).toContainText("2");
    const guard = (await viewsOf(gm, "character")).find(({ name }) => name === "Guard 1");
    await giveTurn(gm, guard.id);
    await expect(count).toBeHidden();
    await expect(phone.getByText("now: Guard 1")).toBeInViewport({ ratio: 1 });
    await giveTurn(gm, veraId);
    await expect(count).toHaveValue("2");
    await piece(phone, "Guard 2").tap();
    await count.selectOption("1");
    await carry(phone, "Vera", [8.5, 3.5]);
    await expect(board(phone).getByRole("status")).toHaveText(/3.m · a move/);
    const far = await square(phone, 11.5, 2.5);
    await phone.mouse.move(far.x, far.y, { steps: 4 });
    await expect(board(phone).getByRole("status")).toContainText("a sprint");
    await phone.mouse.up();
    await expect.poll(vera).toMatchObject({ x: 736, y: 160 });
    await desk.getByRole("button", { name: /^Undo/ }).click();
    await expect.poll(vera).toMatchObject({ x: 416, y: 224 });

    await button(phone, "Fire").tap();
    await expect(desk.getByRole("log")).toContainText(/cover in the way: “Tree”/);
    await expect(board(phone).getByRole("img", { name: "Guard 1" })).toBeInViewport();
    const card = desk.getByRole("log").getByRole("article").filter({ hasText: "“Tree”" });
    await card.hover();
    await button(card, "Entry menu").click();
    await desk.getByRole("menuitem", { name: "Correct the cover" }).click();
    await desk.getByRole("dialog").getByLabel("Cover").selectOption("brick");
    await button(desk, "Correct it").click();
    await expect(phone.getByRole("log")).toContainText(
      "corrected the cover from “Tree” to “Brick”",
    );
    const guardId = (await viewsOf(gm, "character")).find(({ name }) => name === "Guard 1").id;
    await gm.command({
      type: "sheet.update",
      characterId: guardId,
      edit: { awareness: "unconscious" },
    });
    await gm.command({ type: "fight.end" });
  });

  await test.step("the last door is locked, until the GM unlocks it", async () => {
    await clickSquare(desk, 13, 3.5);
    await desk.getByLabel("Locked").click();
    await expect(desk.getByLabel("Locked")).toBeChecked();
    await tab(phone, "Scene").tap();
    await carry(phone, "Vera", [9, 3.5], [12.5, 2.5]);
    await phone.mouse.up();
    await expect.poll(vera).toMatchObject({ x: 800, y: 160 });
    await button(phone, "Open the door").tap();
    await expect(phone.getByRole("alert").filter({ hasText: "The door is locked" })).toBeVisible();
    expect([await known(), await magenta()]).toEqual([["Guard 1", "Guard 2", "Vera"], 0]);
    expect(await magentaIn(await board(phone).screenshot())).toBe(0);

    await desk.getByLabel("Locked").click();
    await expect(desk.getByLabel("Locked")).not.toBeChecked();
    const sources = () =>
      board(phone)
        .locator("img")
        .evaluateAll((all) => all.map((img) => img.src));
    const [corner] = (await sources()).filter((url) => url.includes("/tiles/0?"));
    // Another tap so soon could count as half of a double tap, which a button ignores.
    await button(phone, "Open the door").click();
    await expect(button(phone, "Close the door")).toBeVisible();
    await slide(phone, [await middleOf(piece(phone, "Vera")), await square(phone, 12.5, 3.5)]);
    await expect(piece(phone, "Thug")).toBeVisible();
    await expect.poll(magenta).toBeGreaterThan(10_000);
    expect(await sources(), "a tile that did not change is not asked for again").toContain(corner);
  });
});

test("in Zone a GM paints fog by finger and draws walls, and a step takes the action", async ({
  server,
  screens,
}) => {
  const gm = await openTable(server, "zone");
  const player = await gm.seatGuest("Olga");
  const heroId = await takeCharacter(player, "tracker");
  const { mapId } = await (
    await postMap(gm, await universalVtt({ ...THREE_ROOMS, walls: [], doors: [] }))
  ).json();
  await gm.command({ type: "map.update", mapId, fog: true });
  await gm.command({ type: "token.move", mapId, characterId: heroId, x: 224, y: 224 });
  await gm.command({ type: "map.show", mapId });
  const [pad, phone] = await Promise.all([
    live(screens.phone(gm, "ru", SMALL_PHONE)),
    live(screens.phone(player, "ru", SMALL_PHONE)),
  ]);
  const colourOn = async (page: Page) => (await magentaIn(await board(page).screenshot())) > 200;
  const magentaShown = () => colourOn(phone);
  await tab(phone, "Сцена").tap();
  await tab(pad, "Сцена").tap();

  await test.step("a brush reveals, and is taken back; the GM sees through, or looks as a player", async () => {
    await button(pad, "Туман").tap();
    await expect(radio(pad, "Кисть")).toBeChecked();
    await expect(radio(pad, "Кисть")).toBeInViewport({ ratio: 0.99 });
    await slide(pad, [await square(pad, 14, 4), await square(pad, 18, 4)]);
    await expect.poll(magentaShown).toBe(true);
    await button(pad, "Отменить мазок").tap();
    await expect.poll(magentaShown).toBe(false);
    expect(await colourOn(pad)).toBe(true);
    await button(pad, "Смотреть как игрок").tap();
    await expect.poll(() => colourOn(pad)).toBe(false);
  });

  await test.step("a room is walled with one drag, given a door, and revealed with a tap", async () => {
    await button(pad, "Стены").tap();
    await radio(pad, "Комната").check();
    await slide(pad, [await square(pad, 1, 1), await square(pad, 7, 7)]);
    await expect(board(pad).locator("[data-pen=wall]")).toBeAttached();
    await radio(pad, "Дверь").check();
    await slide(pad, [await square(pad, 7, 3), await square(pad, 7, 5)]);
    await expect
      .poll(async () => (await viewsOf(gm, "map"))[0].doors)
      .toMatchObject([{ line: [448, 192, 448, 320] }]);
    await button(pad, "Туман").tap();
    await radio(pad, "Комната").check();
    await clickSquare(pad, 5, 5);
    await expect(board(phone).locator("[data-pen=door]")).toBeAttached();
  });

  await test.step("a saved encounter's foe stands where it was put", async () => {
    await gm.command({
      type: "encounter.save",
      name: "Засада",
      kind: "fight",
      foes: [{ templateId: "bandit", name: "Бандит" }],
    });
    await pad.goto(`/c/${gm.campaignId}/prep`);
    await live(pad);
    await radio(pad, "Стычки").check();
    await button(pad, "Изменить").tap();
    await pad.getByLabel("Где они стоят").selectOption(mapId);
    await board(pad).scrollIntoViewIfNeeded();
    await clickSquare(pad, 5.5, 5.5);
    await expect(pad.getByText("Все расставлены")).toBeVisible();
    await button(pad, "Сохранить").tap();
    await expect(pad.getByRole("dialog")).toBeHidden();
    await server.dice.next(18, 2);
    await button(pad, "Начать").tap();
    await expect(piece(phone, "Бандит")).toBeVisible();
  });

  await test.step("on her turn, the keyboard lays a step out and Enter makes it", async () => {
    await tab(phone, "Сейчас").tap();
    const own = board(phone).locator("[data-movable]");
    await own.press("ArrowUp");
    await own.press("ArrowLeft");
    await expect(board(phone).getByRole("status")).toHaveText(/2,1.м · тратит действие/);
    await own.press("Enter");
    const fighter = async () =>
      (await viewsOf(gm, "fight"))[0].fighters.find(({ id }) => id === heroId);
    await expect.poll(fighter).toMatchObject({ action: false, attack: true });
  });
});
