import sharp from "sharp";
import { totals } from "@/rules/testing/scripted-dice";
import { takeCharacter, viewsOf } from "./support/aquarius-play";
import { board, clickAt, onScreen, piece } from "./support/board";
import { expect, openTable, test } from "./support/fixtures";
import { button } from "./support/table-page";
import { dragMouse, middleOf, slide } from "./support/touch";

test("a picture becomes a map with a scale, pins and pings, in Zone", async ({
  server,
  screens,
}) => {
  const gm = await openTable(server, "zone");
  const player = await gm.seatGuest("Olga");
  const feed = await player.connect();
  const [desk, phone] = await Promise.all([screens.desk(gm), screens.phone(player, "ru")]);
  for (const page of [desk, phone]) await page.locator("[data-link=live]").waitFor();

  await test.step("the GM uploads it in Prep, and draws a line of 40 m", async () => {
    await desk.getByRole("link", { name: "Prep" }).click();
    await desk.getByRole("radio", { name: "Maps" }).check();
    const plan = sharp({
      create: { width: 1000, height: 600, channels: 3, background: "#7d8a68" },
    });
    const file = {
      name: "Старый завод.png",
      mimeType: "image/png",
      buffer: await plan.png().toBuffer(),
    };
    await desk.locator("input[type=file]").setInputFiles(file);
    await expect(board(desk).locator("image")).toBeVisible();
    expect((await viewsOf(gm, "map"))[0].name, "not the file's name").toBe("Map 1");
    await dragMouse(desk, await onScreen(desk, 100, 100), await onScreen(desk, 500, 100));
    await desk.getByLabel("Length of that line").fill("40");
    await button(desk, "Set the scale").click();
    await expect.poll(async () => (await viewsOf(gm, "map"))[0].scale).toBeCloseTo(0.1, 2);
  });

  await test.step("an open pin and a hidden one; players get only the first", async () => {
    for (const [x, label, hidden] of [
      [200, "Gate", false],
      [700, "Cache", true],
    ] as const) {
      await button(desk, "Pin").click();
      await clickAt(desk, x, 300);
      await desk.getByLabel("Label").fill(label);
      await desk.getByLabel("Hidden from players").setChecked(hidden);
      await button(desk, "Add the pin").click();
      await expect(button(desk, "Move")).toHaveAttribute("aria-pressed", "true");
    }
    expect(JSON.stringify(feed.frames)).not.toContain("завод");
    await button(desk, "Put on the table").click();
    await phone.getByRole("tab", { name: "Сцена" }).tap();
    await expect(piece(phone, "Метка: Gate")).toBeVisible();
    await expect(piece(desk, "Pin: Cache, hidden")).toBeVisible();
    await feed.reaches(await player.snapshot());
    expect(JSON.stringify(feed.frames)).toContain("Gate");
    expect(JSON.stringify(feed.frames)).not.toContain("Cache");
    await button(desk, "All maps").click();
    await expect(desk.getByRole("group", { name: "Map 1" })).toContainText(/100 × 60.m/);
    await desk.getByRole("link", { name: "Table", exact: true }).click();
  });

  await test.step("a finger measures, pinches, pans and pings", async () => {
    await button(phone, "Линейка").tap();
    await slide(phone, [await onScreen(phone, 100, 100), await onScreen(phone, 400, 500)]);
    await expect(phone.getByText(/Длина линии — (49,\d|50(,\d)?).м/)).toBeVisible();
    await button(phone, "Двигать").tap();

    const span = async () => (await onScreen(phone, 1000, 0)).x - (await onScreen(phone, 0, 0)).x;
    const [before, { x, y }] = [await span(), await middleOf(board(phone))];
    await slide(
      phone,
      [
        { x: x - 30, y },
        { x: x - 90, y },
      ],
      [
        { x: x + 30, y },
        { x: x + 90, y },
      ],
    );
    await expect.poll(async () => (await span()) / before).toBeGreaterThan(2);
    const left = (await onScreen(phone, 0, 0)).x;
    await slide(phone, [
      { x, y },
      { x: x + 80, y },
    ]);
    await expect.poll(async () => (await onScreen(phone, 0, 0)).x - left).toBeGreaterThan(60);

    await expect(board(desk)).toBeVisible();
    await button(phone, "Указать").tap();
    await phone.touchscreen.tap(x, y - 40);
    await expect(desk.getByRole("img", { name: "Olga points here" })).toBeVisible();
    await button(phone, "Во весь экран").tap();
    await expect.poll(async () => (await board(phone).boundingBox())?.height).toBeGreaterThan(500);
  });
  feed.close();
});

test("in Aquarius a grid gives the range, the allowance and a grenade's victims", async ({
  server,
  screens,
}) => {
  const gm = await openTable(server, "aquarius");
  const player = await gm.seatGuest("Olga");
  await takeCharacter(player, "shooter");
  await gm.command({ type: "character.add", templateId: "guard" });
  await gm.command({ type: "character.add", templateId: "thug", hidden: true });
  const id = Object.fromEntries(
    (await viewsOf(gm, "character")).map((each) => [each.name, each.id]),
  );
  const tokenOf = async (name: string) =>
    (await viewsOf(gm, "token")).find((each) => each.characterId === id[name]);
  const [desk, phone] = await Promise.all([screens.desk(gm), screens.phone(player)]);
  for (const page of [desk, phone]) await page.locator("[data-link=live]").waitFor();

  await test.step("a blank grid of 1 m squares goes on the table, with everyone", async () => {
    await button(desk, "More").click();
    await desk.getByRole("menuitem", { name: "Maps" }).click();
    await button(desk, "Make the grid").click();
    await button(desk, "Put on the table").click();
    await expect(desk.getByRole("dialog")).toBeHidden();
    await desk.getByText("Not on the map: 3").click();
    await button(desk, "Place everyone").click();
    await phone.getByRole("tab", { name: "Scene" }).tap();
    await expect(board(phone).getByRole("button")).toHaveCount(2);
  });

  await test.step("tokens move by mouse, finger and keyboard, and undo leaves them", async () => {
    await dragMouse(desk, await middleOf(piece(desk, "Guard")), await onScreen(desk, 1275, 525));
    await dragMouse(
      desk,
      await middleOf(piece(desk, "Thug, hidden")),
      await onScreen(desk, 1275, 725),
    );
    await expect.poll(() => tokenOf("Guard")).toMatchObject({ x: 1275, y: 525 });
    await slide(phone, [await middleOf(piece(phone, "Vera")), await onScreen(phone, 225, 525)]);
    await expect.poll(() => tokenOf("Vera")).toMatchObject({ x: 225, y: 525 });
    await expect(phone.getByRole("group", { name: "Selected token" })).toHaveText(
      /^VeraGuard · 21.m$/,
    );
    await piece(desk, "Vera").press("ArrowRight");
    await expect(phone.getByRole("group", { name: "Selected token" })).toContainText(
      /Guard · 20.m/,
    );

    await gm.command({ type: "character.add", templateId: "dog" });
    await desk.getByRole("button", { name: /^Undo.*Dog/ }).click();
    await expect(desk.getByRole("group", { name: "Dog" })).toBeHidden();
    expect(await tokenOf("Vera")).toMatchObject({ x: 275, y: 525 });
  });

  await test.step("on her turn Vera sees her allowance, and her shot has its range", async () => {
    await gm.command({
      type: "fight.start",
      fighters: [{ characterId: id.Vera }, { characterId: id.Guard }],
    });
    await expect(board(phone)).toContainText(/move 6.m/);
    await phone.getByRole("tab", { name: "Now" }).tap();
    await expect(phone.getByRole("radio", { name: /Guard 20.m/ })).toBeChecked();
  });

  await test.step("a grenade thrown at a place scatters onto the hidden thug", async () => {
    await button(phone, "Weapon").tap();
    await phone.getByRole("menuitem", { name: "Offensive grenade" }).tap();
    await phone.getByRole("radio", { name: /place/ }).check();
    await board(phone).scrollIntoViewIfNeeded();
    await clickAt(phone, 1150, 525);
    await expect(board(phone)).toContainText(/17\.\d.m/);
    // 18 is needed and 13 is rolled, so it lands 5 m on and to the right: beside the thug.
    await player.command({
      type: "order.set",
      characterId: id.Vera,
      order: "luck",
      value: "never",
    });
    await server.dice.next(totals(6, 13), 2, totals(12, 30), totals(5, 10));
    await button(phone, "Throw").tap();
    await expect(board(desk)).toContainText("Blast");
    await expect(desk.getByRole("log")).toContainText(
      /Thug 12 dice: heavy wound.*Guard 5 dice: scratch/,
    );
    expect(JSON.stringify(await player.snapshot())).not.toContain(id.Thug);
  });

  await test.step("the token of a foe who is out of action says so", async () => {
    const edit = { awareness: "unconscious" };
    await gm.command({ type: "sheet.update", characterId: id.Guard, edit });
    await expect(piece(desk, "Guard, out of action")).toBeVisible();
  });
});
