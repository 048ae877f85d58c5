import { readFile } from "node:fs/promises";
import { showPicture } from "./support/campaign-file";
import { expect, openTable, registerGm, test } from "./support/fixtures";
import { hydrated } from "./support/screens";

test("a GM exports a campaign, and another imports it after being told what is wrong with a bad copy", async ({
  server,
  screens,
}) => {
  const gm = await openTable(server, "zone", "Кордон");
  await gm.command({ type: "chat.say", text: "Мы идём к центру" });
  await gm.seatGuest("Вера");
  await showPicture(gm, "Карта");
  const desk = await screens.desk(gm);
  await desk.locator("[data-link=live]").waitFor();

  await desk.getByRole("button", { name: "More" }).click();
  await desk.getByRole("menuitem", { name: "Export campaign" }).click();
  const downloading = desk.waitForEvent("download");
  await desk.getByRole("link", { name: "Download the file" }).click();
  const download = await downloading;
  expect(download.suggestedFilename()).toBe("Кордон.shirma");
  const buffer = await readFile(await download.path());

  const phone = await screens.phone(await registerGm(server), "ru");
  const dialog = phone.getByRole("dialog");
  await hydrated(phone);
  await phone.getByRole("button", { name: "Импорт кампании" }).click();
  const choose = (bytes: Buffer) =>
    dialog.getByLabel("Выбрать файл").setInputFiles({
      name: "Кордон.shirma",
      mimeType: "application/octet-stream",
      buffer: bytes,
    });

  const network = await phone.context().newCDPSession(phone);
  const throttle = (uploadThroughput: number) =>
    network.send("Network.emulateNetworkConditions", {
      offline: false,
      latency: 0,
      downloadThroughput: -1,
      uploadThroughput,
    });
  await throttle(200_000);
  await choose(Buffer.alloc(8_000_000, "not a campaign"));
  await expect(dialog.getByRole("progressbar")).toHaveAttribute("aria-valuetext", /^[1-9]\d?%$/);
  await throttle(-1);
  await expect(dialog.getByRole("alert")).toContainText("Это не файл кампании");
  await choose(buffer.subarray(0, -30));
  await expect(dialog.getByRole("alert")).toContainText("Файл оборван");

  await choose(buffer);
  await expect(phone).toHaveURL(/\/c\/[\w-]+$/);
  expect(phone.url()).not.toContain(gm.campaignId);
  await expect(phone.getByText("1 место ждёт игрока: Вера")).toBeVisible();
  await phone.getByRole("tab", { name: "Журнал" }).click();
  await expect(phone.getByRole("log")).toContainText("Мы идём к центру");
});
