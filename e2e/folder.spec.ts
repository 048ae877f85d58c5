import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { unzipSync } from "fflate";
import { expect, openTable, test } from "./support/fixtures";
import { bringFolder, zipOf } from "./support/folder";
import { smallPicture } from "./support/raw-calls";
import { hydrated } from "./support/screens";
import { seatAt, type Seat } from "./support/seats";
import { button, live } from "./support/table-page";

const MILL = {
  "Mill/Start.md": "Ask [[ada]] about the [[Cellar]].\r\n",
  "Mill/People/Ada.md": "Deaf in one ear.",
  "Mill/Places/Записка.md": "Приходи один.",
  "Mill/Places/yard.png": await smallPicture(),
  "Mill/Rules.pdf": "%PDF",
  "Mill/.obsidian/app.json": "{}",
};

async function viewsOf(gm: Seat, wanted: string) {
  const { records } = await gm.snapshot();
  return records.filter(({ kind }) => kind === wanted).map(({ view }) => Object(view));
}

test("a GM brings a folder, changes what its files become, drops a newer file, and takes it away", async ({
  server,
  screens,
}, testInfo) => {
  for (const [path, content] of Object.entries(MILL)) {
    await mkdir(dirname(join(testInfo.outputDir, path)), { recursive: true });
    await writeFile(join(testInfo.outputDir, path), content);
  }
  const gm = await openTable(server);
  const desk = await screens.desk(gm);
  await desk.goto(`/c/${gm.campaignId}/prep`);
  await live(desk);
  await desk.getByRole("radio", { name: "Pages" }).check();
  await button(desk, "Bring a folder").click();
  const dialog = desk.getByRole("dialog", { name: "Bring a folder" });
  await dialog.getByLabel("Choose a folder").setInputFiles(testInfo.outputPath("Mill"));
  await expect(dialog.getByLabel("Ada.md")).toHaveValue("npc");
  await expect(dialog.getByRole("list", { name: "Skipped: 1" })).toContainText("Mill/Rules.pdf");
  await expect(dialog.getByRole("list", { name: "Broken links: 1" })).toContainText("Cellar");
  await dialog.getByLabel("Записка.md").selectOption("handout");
  await dialog.getByLabel("yard.png").selectOption("map");
  await button(dialog, "Import").click();
  await expect(dialog).toContainText("Imported: 3 pages and 1 picture.");
  await button(dialog, "Done").click();
  expect(await viewsOf(gm, "handout")).toMatchObject([{ title: "Записка" }]);
  expect(await viewsOf(gm, "map")).toMatchObject([{ name: "yard" }]);

  await button(desk, "Bring a folder").click();
  await dialog.getByLabel("Choose a folder").setInputFiles(testInfo.outputPath("Mill"));
  await button(dialog, "Import").click();
  await expect(dialog).toContainText("Nothing new was imported. 4 files were here already.");
  await button(dialog, "Done").click();

  const dataTransfer = await desk.evaluateHandle(() => {
    const dragged = new DataTransfer();
    dragged.items.add(new File(["Deaf in both ears."], "Ada.md"));
    return dragged;
  });
  await desk.getByRole("main").dispatchEvent("drop", { dataTransfer });
  await expect(dialog).toContainText("will be updated");
  await button(dialog, "Import").click();
  await button(dialog, "Done").click();

  await button(desk, "Take the folder away").click();
  const downloading = desk.waitForEvent("download");
  await desk.getByRole("link", { name: "Download the zip" }).click();
  const files = unzipSync(await readFile(await (await downloading).path()));
  expect(Object.keys(files)).toHaveLength(4);
  expect(Buffer.from(files["Mill/Start.md"]).toString()).toBe(MILL["Mill/Start.md"]);
  expect(Buffer.from(files["Mill/People/Ada.md"]).toString()).toBe("Deaf in both ears.");
});

test("on a phone, a bad zip is explained, and a good one asks before it overwrites an edit", async ({
  server,
  screens,
}) => {
  const gm = await openTable(server);
  await bringFolder(gm, zipOf(MILL));
  for (const { id: pageId, revision } of await viewsOf(gm, "page")) {
    await gm.command({ type: "page.save", pageId, revision, text: "Моя правка" });
  }
  const phone = await screens.phone(gm, "ru", { viewport: { width: 360, height: 640 } });
  await phone.goto(`/c/${gm.campaignId}/prep`);
  await live(phone);
  await phone.getByRole("radio", { name: "Страницы" }).check();
  await button(phone, "Загрузить папку").click();
  const dialog = phone.getByRole("dialog");
  const choose = (buffer: Buffer) =>
    dialog
      .getByLabel("Выбрать архив или файлы")
      .setInputFiles({ name: "Mill.zip", mimeType: "application/zip", buffer });
  await choose(zipOf(MILL).subarray(0, 100));
  await expect(dialog.getByRole("alert")).toContainText("Это не zip-архив");
  await choose(zipOf(MILL));
  await dialog.getByLabel("Заменить Mill/Start.md").check();
  await expect(button(dialog, "Импортировать")).toBeInViewport();
  await button(dialog, "Импортировать").click();
  await expect(dialog).toContainText(
    "Импортировано: 1 страница и 0 картинок. 1 файл уже был здесь.",
  );
  await expect(dialog.getByText("страницу правили здесь")).toHaveCount(2);
});

test("a GM starts a new campaign from the prep, and copies an NPC into it", async ({
  server,
  screens,
}) => {
  const gm = await openTable(server);
  await bringFolder(gm, zipOf(MILL));
  const phone = await screens.phone(gm.client);
  await hydrated(phone);
  await button(phone, /Night Shift/).click();
  await phone.getByRole("menuitem", { name: "New campaign from this prep" }).click();
  const dialog = phone.getByRole("dialog");
  const downloading = phone.waitForEvent("download");
  await dialog.getByRole("link", { name: "Save the prep as a file" }).click();
  expect((await downloading).suggestedFilename()).toBe("Night Shift.shirma");
  await dialog.getByRole("textbox").fill("Second group");
  await dialog.getByRole("textbox").press("Enter");
  await live(phone);
  const again = await seatAt(gm.client, phone.url().split("/").at(-1) ?? "");
  expect(await viewsOf(again, "page")).toHaveLength(3);

  await gm.command({ type: "character.add", name: "Carter", library: true });
  await phone.goto(`${phone.url()}/prep`);
  await live(phone);
  await phone.getByRole("radio", { name: "NPCs" }).check();
  await button(phone, "From my other campaigns").click();
  await dialog.getByRole("checkbox", { name: "Carter" }).check();
  await button(dialog, "Copy 1 NPC").click();
  await expect(phone.getByRole("region", { name: "My NPCs" })).toContainText(/Carter/);
});
