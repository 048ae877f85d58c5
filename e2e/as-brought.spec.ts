import { readFile } from "node:fs/promises";
import sharp from "sharp";
import { expect, openTable, test } from "./support/fixtures";
import { HEIC } from "./support/heic";
import { button, latestEntry, live } from "./support/table-page";

const STORY = `- Стой! Кто идёт?
- Свои. Ключи от подвала у [b]сторожа[/b].

    1986. Припять. Было 2*3 и 4*5.
---
| Товар | Цена |
|---|--:|
| Аптечка | 300 |

[quote=Глеб]Тихо.[/quote]
[spoiler]Сторож жив[/spoiler]`;

test("dice are typed as in other rollers", async ({ server, screens }) => {
  const gm = await openTable(server);
  const phone = await live(screens.phone(await gm.seatGuest("Вера"), "ru"));
  await phone.getByRole("tab").last().tap();
  const box = phone.getByRole("textbox", { name: "Сообщение" });
  const note = phone.locator("#composer-note");

  await box.fill("/r 6 прыжок");
  await expect(note).toContainText("Здесь нет кубиков");
  await box.fill("/r 2d6x3");
  await expect(note).toContainText("умножение или повтор");
  await box.fill("/r 2#3в6dl1, 4dF[удача]+d20r1 через забор");
  await expect(note).toContainText("3в6dl1, 2 раза. От 2 до 12");
  await server.dice.next(1, 5, 6, 2, 2, 3, 1, 2, 3, 3, 1, 14);
  await box.press("Enter");

  await expect(
    phone.getByRole("log").getByRole("article").filter({ hasText: "Вера" }),
  ).toContainText([/3в6dl1 \(1\/2\).*11/, /3в6dl1 \(2\/2\).*5/, /через забор.*удача.*15/]);
  await expect(latestEntry(phone).getByRole("img", { name: "dF: 1" })).toHaveCount(2);
  await expect(latestEntry(phone).getByRole("img", { name: "d20: 1, не в счёт" })).toBeVisible();
});

test("a story is shown, found by another form of a word, and downloaded", async ({
  server,
  screens,
}) => {
  const gm = await openTable(server);
  await gm.command({ type: "post.write", text: STORY });
  await gm.command({ type: "chat.say", text: "Подвиг" });
  const phone = await screens.phone(await gm.seatGuest("Вера"), "ru");
  await phone.goto(`/c/${gm.campaignId}/chronicle`);
  await live(phone);
  await phone.getByRole("searchbox").fill("с ключом в подвале");
  const post = phone.getByRole("article");

  await expect(post).toHaveText([/- Стой! Кто идёт\?.*1986\. Припять\. Было 2\*3 и 4\*5/s]);
  await expect(post.locator("li, pre, em")).toHaveCount(0);
  await expect(post.locator("strong")).toHaveText("сторожа");
  await expect(post.getByRole("cell")).toHaveText(["Аптечка", "300"]);
  await expect(post.getByText("Сторож жив")).toBeHidden();
  await post.getByText("Спойлер").tap();
  await expect(post.getByText("Сторож жив")).toBeVisible();

  const download = phone.waitForEvent("download");
  await button(phone, "Скачать Markdown").tap();
  const file = await readFile(await (await download).path(), "utf8");
  expect(file).toMatch(/\\- Стой![^]*\*\*сторожа\*\*[^]*1986\\\.[^]*\| Аптечка \| 300 \|/);
});

/** As the browser does when a file is pasted or dropped on the element. */
function bring(target, how, name, type, bytes) {
  return target.evaluate(
    (element, [how, name, type, bytes]) => {
      const data = new DataTransfer();
      data.items.add(new File([new Uint8Array(bytes)], name, { type }));
      const options = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
      element.dispatchEvent(new (how === "paste" ? ClipboardEvent : DragEvent)(how, options));
    },
    [how, name, type, [...bytes]],
  );
}

test("a picture is pasted or dropped wherever one is asked for, and shows its progress", async ({
  server,
  screens,
}) => {
  const gm = await openTable(server);
  const vera = await gm.seatGuest("Vera");
  await vera.command({ type: "character.take", templateId: "shooter" });
  const create = { width: 300, height: 200, channels: 3, background: "#468" };
  const png = await sharp({ create }).png().toBuffer();
  const desk = await live(screens.desk(gm, "en", { viewport: { width: 1280, height: 720 } }));
  await desk.getByRole("link", { name: "Prep" }).click();

  await test.step("a phone's photo into a handout", async () => {
    await desk.getByRole("radio", { name: "Handouts" }).check();
    await button(desk, "New handout").click();
    await expect(desk.getByText("Or paste it, or drop it here")).toBeVisible();
    const held = new Promise((resolve) => desk.route("**/images?*", resolve, { times: 1 }));
    await bring(desk.getByLabel("Title"), "paste", "IMG_1.HEIC", "", HEIC);
    await expect(desk.getByRole("progressbar", { name: "Uploading…" })).toBeVisible();
    await (await held).continue();
    await expect(desk.getByAltText("The chosen picture")).toHaveJSProperty("naturalWidth", 64);
    await desk.keyboard.press("Escape");
  });

  await test.step("a map, dropped anywhere on the page", async () => {
    await desk.getByRole("radio", { name: "Maps" }).check();
    await expect(desk.getByText("Or paste it, or drop it here")).toBeVisible();
    await bring(desk.locator("body"), "drop", "yard.png", "image/png", png);
    await expect(desk.locator("svg image")).toBeVisible();
  });

  await test.step("a portrait, though not from the message box", async () => {
    const wide = await live(screens.desk(vera));
    await bring(wide.getByRole("textbox", { name: "Message" }), "paste", "a.heic", "", HEIC);
    await wide.getByRole("button", { name: "Portrait…" }).click();
    await bring(
      wide.getByRole("dialog").getByText("Or paste it"),
      "drop",
      "me.png",
      "image/png",
      png,
    );
    await expect(wide.getByAltText(/^Portrait of/)).toHaveJSProperty("naturalWidth", 300);
  });
});
