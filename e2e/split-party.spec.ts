import { viewsOf } from "./support/aquarius-play";
import { expect, openTable, test } from "./support/fixtures";
import { seatPlayer } from "./support/players";
import { button, choose, live, tab } from "./support/table-page";

const card = (page, name) => page.getByRole("group", { name, exact: true });
const dialog = (page) => page.getByRole("dialog");
const log = (page) => page.getByRole("log");
const sceneTab = (desk, name) =>
  desk.getByRole("navigation", { name: "Scenes" }).getByRole("button", { name });

async function say(page, text, label = "Message") {
  await page.getByRole("textbox", { name: label, exact: true }).fill(text);
  await page.keyboard.press("Enter");
  await expect(log(page)).toContainText(text);
}

const GAMES = [
  {
    ruleset: "aquarius",
    hero: "shooter",
    foes: ["Thug", "Guard"],
    start: ["Fight", "Start the fight"],
    dice: [],
    endTurn: ["End turn", "Закончить ход"],
  },
  {
    ruleset: "zone",
    hero: "tracker",
    foes: ["Bandit", "Blind hound"],
    start: ["Start a fight", "Roll and begin"],
    dice: [18, 2],
    endTurn: ["End turn", "Закончить ход"],
  },
] as const;

for (const { ruleset, hero, foes, start, dice, endTurn } of GAMES) {
  test(`${ruleset}: the party splits, fights in two places, and meets with its secrets kept`, async ({
    server,
    screens,
  }) => {
    const gm = await openTable(server, ruleset);
    const seats = [await gm.seatGuest("Asya"), await gm.seatGuest("Oleg")];
    await seats[0].command({ type: "character.take", templateId: hero, name: "Vera" });
    await seats[1].command({ type: "character.take", templateId: hero, name: "Gleb" });
    const small = { viewport: { width: 360, height: 640 } };
    const [desk, vera, gleb] = await Promise.all([
      live(screens.desk(gm, "en", { viewport: { width: 1280, height: 720 } })),
      live(screens.phone(seats[0], "en", small)),
      live(screens.phone(seats[1], "ru", small)),
    ]);
    const overheard = await seats[1].connect();

    const toSplit = await screens.taps(desk, async () => {
      await button(desk, "New scene").click();
      await desk.keyboard.type("Morgue");
      await dialog(desk).getByRole("checkbox", { name: "Vera" }).check();
      await button(desk, "Begin the scene").click();
    });
    expect(toSplit).toBeLessThanOrEqual(4);
    await expect(sceneTab(desk, /^Morgue.*Vera/)).toHaveAttribute("aria-current", "true");
    await expect(sceneTab(desk, /^First scene/)).not.toContainText("new");

    const toAdd = await screens.taps(desk, async () => {
      await button(desk, "New NPC").click();
      await desk.keyboard.type("Coroner");
      await desk.keyboard.press("Enter");
      await expect(card(desk, "Coroner")).toBeVisible();
    });
    expect(toAdd).toBeLessThanOrEqual(2);
    const toSpeak = await screens.taps(desk, async () => {
      await button(desk, "Speak as Coroner").click();
      for (const line of ["He drowned on dry land.", "Tell nobody."]) {
        await desk.keyboard.type(line);
        await desk.keyboard.press("Enter");
        await expect(log(desk)).toContainText(line);
      }
    });
    expect(toSpeak).toBe(1);
    await expect(tab(vera, "Now")).toHaveAttribute("aria-selected", "true");
    await expect(log(vera).getByText("Tell nobody.")).toBeInViewport();
    await say(vera, "Whose body is it?");
    await say(gleb, "Насосы стоят.", "Сообщение");
    await choose(vera, "Myself, out of character", /^Voice/);
    await say(vera, "Making tea, back soon");
    await expect(log(gleb)).toContainText("Making tea, back soon");
    await expect(log(desk)).not.toContainText("Насосы стоят.");
    await expect(sceneTab(desk, /^First scene/)).toContainText("1 new");

    const sceneId = (await viewsOf(gm, "scene")).find(({ name }) => name === "Morgue").id;
    async function fight(scene, foe) {
      await gm
        .at(scene)
        .command({ type: "character.add", templateId: foe.toLowerCase().replace(" ", "-") });
      await expect(card(desk, foe)).toBeVisible();
      await button(desk, start[0]).click();
      await server.dice.next(...dice);
      await button(desk, start[1]).click();
      await expect(dialog(desk)).toBeHidden();
    }
    await fight(sceneId, foes[0]);
    expect(await screens.taps(desk, () => sceneTab(desk, /^First scene/).click())).toBe(1);
    await fight("only", foes[1]);
    await expect(sceneTab(desk, /^Morgue/)).toContainText("awaited: Vera");
    await expect(vera.getByRole("tabpanel", { name: /Now/ })).toContainText(foes[0]);
    await expect(vera.locator("body")).not.toContainText(foes[1]);

    await button(gleb, endTurn[1]).click();
    await expect(button(gleb, endTurn[1])).toBeHidden();
    await button(vera, endTurn[0]).click();
    await expect(sceneTab(desk, /^Morgue/)).toContainText("waits for you");
    await button(desk, /^Undo/).click();
    await expect(button(gleb, endTurn[1])).toBeVisible();
    await expect(button(vera, endTurn[0])).toBeHidden();

    await desk.keyboard.press("Shift+Digit2");
    const toClear = await screens.taps(desk, async () => {
      await button(desk, "Close the scene").click();
      await button(dialog(desk), /^Close it, and go to/).click();
    });
    expect(toClear).toBe(2);
    await expect(card(desk, "Vera")).toBeVisible();
    await expect(card(desk, foes[1])).toBeVisible();
    await expect(card(desk, foes[0])).toBeHidden();

    await overheard.reaches(await gm.command({ type: "chat.say", text: "Together again" }));
    const traffic = JSON.stringify([
      overheard.snapshots,
      overheard.frames,
      await seats[1].snapshot(),
    ]);
    expect(traffic).not.toMatch(new RegExp(`Morgue|Coroner|drowned|Whose body|${foes[0]}`));
    overheard.close();

    await desk.getByRole("link", { name: "Chronicle" }).click();
    await desk.getByRole("combobox", { name: "Scene" }).selectOption("Morgue");
    await expect(desk.locator("main")).not.toContainText("Насосы стоят.");
    await expect(desk.locator("main")).toContainText("Whose body is it?");
    await button(desk, "Let everyone read it").click();
    await button(dialog(desk), "Let everyone read it").click();
    await tab(gleb, "Журнал").click();
    await expect(log(gleb)).toContainText("He drowned on dry land.");
  });
}

test("words stay out of a scene that they were not begun in, and undo shows all that it takes", async ({
  server,
  screens,
}) => {
  const gm = await openTable(server, "aquarius");
  const [vera, gleb] = [await seatPlayer(gm, "Vera"), await seatPlayer(gm, "Gleb")];
  await gm.command({ type: "handout.save", title: "Letter", text: "Burn this." });
  await gm.command({ type: "scene.add", name: "Pumps", characterIds: [vera.id] });
  const [desk, phone] = await Promise.all([screens.desk(gm), screens.phone(vera.seat)].map(live));
  const box = desk.getByRole("textbox", { name: "Message", exact: true });

  await sceneTab(desk, /^Pumps/).click();
  await box.fill("Only Vera sees the key.");
  await sceneTab(desk, /^First scene/).click();
  await box.press("Enter");
  await expect(button(desk, "It belongs here")).toBeVisible();
  await sceneTab(desk, /^Pumps/).click();
  await box.press("Enter");
  await expect(log(phone)).toContainText(/Pumps.*Only Vera sees the key/s);

  await desk.getByRole("link", { name: "Prep" }).click();
  await desk.getByRole("radio", { name: "Handouts" }).check();
  await button(desk, "Show in “Pumps”").click();
  await expect(log(phone)).toContainText("Letter");
  expect(JSON.stringify(await gleb.seat.snapshot())).not.toMatch(/the key|Letter/);
  await button(desk, "Show to all").click();
  await expect.poll(() => viewsOf(gleb.seat, "handout")).toHaveLength(1);
  await desk.getByRole("link", { name: "Table" }).click();

  await gm.command({
    type: "sheet.update",
    characterId: vera.id,
    edit: { woundsAdded: [{ row: "mortal" }] },
  });
  await sceneTab(desk, /^First scene/).click();
  await button(desk, "Advance time").click();
  await expect(dialog(desk)).toContainText(/Vera.*A dying check/s);
  await desk.keyboard.press("Escape");

  await button(phone, "Write a post").click();
  await dialog(phone).getByLabel("Story").fill("I pocket it, and tell nobody.");
  await button(desk, /^Undo/).click();
  await expect(dialog(desk).getByRole("listitem")).toHaveCount(2);
  await button(desk, "Undo them all").click();
  await expect(button(phone, "Post")).toBeDisabled();
  await button(phone, "It belongs here").click();
  await button(phone, "Post").click();
  await expect(log(desk)).toContainText("I pocket it");
});
