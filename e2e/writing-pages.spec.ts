import sharp from "sharp";
import { audit } from "./screens/audit";
import { viewsOf } from "./support/aquarius-play";
import { expect, openTable, test } from "./support/fixtures";
import { button, choose, latestEntry, live, tab } from "./support/table-page";

const dialog = (page) => page.getByRole("dialog");
const region = (page, name) => page.getByRole("region", { name, exact: true });
const link = (scope, name) => scope.getByRole("link", { name, exact: true });
const textOf = (page) => dialog(page).getByLabel("Text", { exact: true });

async function pageCalled(gm, name) {
  const { id: pageId } = (await viewsOf(gm, "page")).find(({ title }) => title === name);
  return { pageId, ...(await gm.api.page.text.query({ campaignId: gm.campaignId, pageId })) };
}

test("pages are written, linked and renamed, and no draft or other GM's edit is lost", async ({
  server,
  screens,
}) => {
  const gm = await openTable(server);
  const pier = "---\ntags: [night]\n---\n## Shed\n\n| Thing | Price |\n|---|---|\n| Rope | 40 |";
  await gm.command({ type: "page.save", path: "Places/Old pier", text: pier });
  for (const turn of [1, 2, 3, 4, 5])
    await gm.command({
      type: "map.add",
      name: `The long way round the bay ${turn}`,
      ground: { columns: 5, rows: 5, metres: 1 },
    });
  const desk = await live(screens.desk(gm, "en", { viewport: { width: 1280, height: 720 } }));
  await link(desk, "Prep").click();

  await test.step("the editor completes links, takes a picture and outlasts a reload", async () => {
    await button(desk, "New page").click();
    await dialog(desk).getByLabel("Name").fill("Start");
    await textOf(desk).pressSequentially("- [ ] Go to [[");
    await expect(desk.getByRole("option", { name: /^The long way/ }).first()).toBeVisible();
    await expect(button(desk, "Save")).toBeInViewport({ ratio: 1 });
    await textOf(desk).pressSequentially("pi");
    await expect(desk.getByRole("option")).toHaveText(/Old pier.*Places/);
    expect(await audit(desk, "dialog[open]")).toEqual([]);
    await desk.keyboard.press("Enter");
    await desk.keyboard.type(", [[old pier#");
    await desk.getByRole("option", { name: "Shed" }).click();
    await desk.keyboard.type(" or [[Finale]] ");
    const create = { width: 40, height: 30, channels: 3, background: "tan" };
    const buffer = await sharp({ create }).png().toBuffer();
    await dialog(desk)
      .getByLabel("Add a picture")
      .setInputFiles({ name: "a.png", mimeType: "image/png", buffer });
    await expect(textOf(desk)).toHaveValue(/!\[\[/);
    await desk.reload();
    await button(await live(desk), "New page").click();
    await expect(textOf(desk)).toHaveValue(
      /^- \[ \] Go to \[\[Old pier\]\], \[\[old pier#Shed\]\] or/,
    );
    await button(desk, "Save").click();
    await expect(region(desk, "Start").getByRole("img")).toHaveJSProperty("naturalWidth", 40);
    await region(desk, "Start").getByRole("checkbox").check();
    await expect.poll(async () => (await pageCalled(gm, "Start")).text).toMatch(/^- \[x\] Go/);
  });

  await test.step("a new name keeps the links, both ways", async () => {
    await link(desk, "Old pier").click();
    await expect(desk.getByRole("cell", { name: "Rope" })).toBeVisible();
    await expect(region(desk, "Old pier").getByRole("heading")).toHaveText(["Old pier", "Shed"]);
    expect(await audit(desk, "html")).toEqual([]);
    await button(desk, "Edit").click();
    await dialog(desk).getByLabel("Name").fill("Harbour/Jetty");
    await button(desk, "Save").click();
    await button(
      region(desk, "Jetty").getByRole("group", { name: "Linked from" }),
      "Start",
    ).click();
    await expect(link(desk, "Jetty")).toHaveCount(2);
  });

  await test.step("another GM's edit is shown before it can be written over", async () => {
    await button(desk, "Edit").click();
    await textOf(desk).fill("Mine. [[Finale]]");
    const { pageId, revision } = await pageCalled(gm, "Start");
    await gm.command({ type: "page.save", pageId, revision, text: "Theirs." });
    await expect(desk.getByRole("group", { name: /changed while/ })).toContainText("Theirs.");
    await expect(button(desk, "Save")).toBeDisabled();
    await button(desk, "Go on with mine").click();
    await button(desk, "Save").click();
    await link(desk, "Finale").click();
    await expect(dialog(desk).getByLabel("Name")).toHaveValue("Finale");
    await desk.keyboard.press("Escape");
  });

  await test.step("Ctrl+K finds everything", async () => {
    await gm.command({ type: "character.add", name: "Rope seller", library: true });
    await gm.command({ type: "handout.save", title: "Rope bill", text: "Paid" });
    await gm.command({ type: "clue.save", title: "Cut rope" });
    await gm.command({
      type: "map.add",
      name: "Rope walk",
      ground: { columns: 5, rows: 5, metres: 1 },
    });
    const foes = [{ templateId: "thug", name: "Thug" }];
    await gm.command({ type: "encounter.save", name: "Rope trick", kind: "arrival", foes });
    await link(desk, "Table").click();
    await expect(button(desk, "Open the scenario")).toBeVisible();
    await desk.keyboard.press("Control+K");
    await expect(dialog(desk).getByRole("searchbox")).toBeFocused();
    await desk.keyboard.type("rope");
    for (const found of ["seller NPC", "bill Handout", "walk Map", "trick Encounter", "rope Clue"])
      await expect(dialog(desk).getByRole("button", { name: found })).toBeVisible();
    await expect(button(desk, /^Jetty Page.*Rope 40/)).toBeVisible();
    expect(await audit(desk, "dialog[open]")).toEqual([]);
    await button(desk, /^Jetty Page/).click();
    await expect(region(desk, "Jetty")).toContainText("Rope");

    await desk.keyboard.press("Control+K");
    await dialog(desk).getByRole("searchbox").fill("luck");
    await button(desk, /^Luck Rule/).click();
    await expect(desk).toHaveURL(/\/rules#luck$/);
  });
});

test("a Zone page plays on the GM's phone, in Russian", async ({ server, screens }) => {
  const gm = await openTable(server, "zone");
  const vera = await gm.seatGuest("Vera");
  await vera.command({ type: "character.take", templateId: "tracker", name: "Цапля" });
  await vera.command({ type: "character.take", templateId: "tracker", name: "Крот" });
  await gm.command({ type: "map.add", name: "Двор", ground: { columns: 5, rows: 5, metres: 1 } });
  const text = [
    "> У колодца тихо, и трава полегла по кругу.",
    "Вот [[Двор]]. В сарае 2к6 патронов; дверь поддастся на Силу 12.",
    "- Мудрость 12 или Определение 10 -> Трава примята изнутри. Здесь что-то лежало.",
    "> [!secret] Что на дне\n> Рюкзак проводника.",
  ].join("\n\n");
  await gm.command({ type: "page.save", path: "Места/Хутор", text });
  const phone = await live(screens.phone(gm, "ru", { viewport: { width: 360, height: 640 } }));

  await tab(phone, "Страница").tap();
  await button(phone, "Хутор").tap();
  await button(phone, "Зачитать").tap();
  await expect(region(phone, "Хутор")).toContainText("зачитано");
  const clue = phone.getByRole("group", { name: "Трава примята изнутри" });
  await expect(clue).toContainText(/Мудрость 12: Цапля\s\d+\s?%, Крот\s\d+\s?%/);
  await choose(phone, "Крот", "Выдать");
  await expect(clue).toContainText("знают: Крот");
  expect(await audit(phone, "html")).toEqual([]);
  await button(clue, "Запросить: Определение 10").tap();
  await expect
    .poll(() => viewsOf(gm, "prompt"))
    .toMatchObject([{ view: { test: "identify", target: 10 } }]);

  await phone.reload();
  await server.dice.next(3, 4);
  await button(await live(phone), "Бросить 2к6").tap();
  const dock = phone.locator("[data-roll-dock]");
  await expect(dock).toContainText("7");
  expect((await dock.boundingBox()).height).toBeLessThan(80);
  await button(phone, "Выложить: Двор").tap();
  await expect(region(phone, "Двор")).toBeVisible();
  await tab(phone, "Журнал").tap();
  await expect(latestEntry(phone)).toContainText("7");
  await tab(phone, "Страница").tap();
  await expect(region(phone, "Хутор")).toContainText("на столе");
  await button(phone, "Изменить").tap();
  await dialog(phone).getByLabel("Текст", { exact: true }).fill("[[дв");
  await phone.getByRole("option", { name: "Двор" }).tap();
  await expect(dialog(phone).getByLabel("Текст", { exact: true })).toHaveValue("[[Двор]]");
});
