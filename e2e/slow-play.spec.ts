import { expect, openTable, test } from "./support/fixtures";
import { characterId, logEntries, seatPlayer } from "./support/players";
import { button, live, tab } from "./support/table-page";

const STORY = "I **drop** behind the slab. <img src=x onerror=alert(1)> [run](javascript:alert(1))";

test("a round of a fight is played by post, with no two people ever online together", async ({
  server,
  screens,
}) => {
  test.slow();
  const gm = await openTable(server, "zone");
  const [vera, gleb, asya] = [
    await seatPlayer(gm, "Vera", "tracker"),
    await seatPlayer(gm, "Gleb", "gunner"),
    await seatPlayer(gm, "Asya", "medic"),
  ];
  await gm.command({ type: "character.add", templateId: "bandit", count: 2 });
  const foes = [await characterId(gm, "Bandit 1"), await characterId(gm, "Bandit 2")];

  async function visit(title, opening, job) {
    expect(screens.pages()).toEqual([]);
    const page = await opening();
    await test.step(title, () => job(page));
    await page.context().close();
  }

  async function rolling(...faces) {
    await server.dice.clear();
    await server.dice.next(faces.flat());
  }

  await visit(
    "Gleb leaves a standing order",
    () => live(screens.phone(gleb.seat)),
    async (phone) => {
      await tab(phone, "Sheet").tap();
      await phone.getByRole("radio", { name: "Always dodge" }).tap();
      await expect(phone.getByRole("radio", { name: "Always dodge" })).toBeChecked();
    },
  );

  await rolling(3, 18);
  await gm.command({ type: "fight.start", party: [vera.id, gleb.id, asya.id], foes });

  await visit(
    "the GM posts as two bandits, and each post shoots",
    () => live(screens.desk(gm)),
    async (desk) => {
      for (const [bandit, target] of [
        ["Bandit 1", "Gleb"],
        ["Bandit 2", "Vera"],
      ]) {
        await button(desk, "Write a post").click();
        await desk.getByRole("combobox", { name: "Speak as" }).selectOption({ label: bandit });
        await desk.getByLabel("Story").fill(`Packs on the ground, ${target}!`);
        if (target === "Vera") await button(desk, "Everyone").click();
        await button(desk, "Post with an action").click();
        const action = desk.getByRole("dialog", { name: "Post with an action" });
        await action.getByRole("radio", { name: new RegExp(`^${target}`) }).check();
        await rolling(12, Array(12).fill(19));
        await action.getByRole("radio", { name: "1", exact: true }).check();
        await button(action, /^Fire/).click();
        await expect(desk.getByRole("dialog")).toHaveCount(0);
      }
      await expect(logEntries(desk).filter({ hasText: "Dodge by Gleb" })).toHaveCount(1);
      const waiting = desk.getByRole("list", { name: "Waiting" });
      await expect(waiting).toContainText("Waiting for Vera to defend");
      await button(desk, "End the side’s turn").click();
      await expect(desk.getByRole("region", { name: "The GM’s turn" })).toBeHidden();
    },
  );

  await server.restart();

  await visit(
    "Vera is called from her home page, dodges and shoots back",
    () => screens.phone(vera.seat.client),
    async (phone) => {
      await expect(phone.getByText("Your move")).toBeVisible();
      await phone.getByRole("link", { name: "Night Shift" }).tap();
      await live(phone);
      await expect(phone).toHaveTitle(/^\(\d\) Night Shift/);
      await rolling(19);
      await button(phone, /^Dodge/).tap();

      // The turn comes in above the button, and would move it from under the tap.
      const write = async () => {
        await expect(button(phone, /^Fire/)).toBeVisible();
        await expect(button(phone, /^Dodge/)).toHaveCount(0);
        await button(phone, "Write a post").tap();
      };
      await write();
      const story = phone.getByLabel("Story");
      await story.fill("a".repeat(20_001));
      await button(phone, "Post").tap();
      await expect(phone.getByRole("dialog").getByRole("alert")).toContainText(
        "the limit is 20,000",
      );
      await expect(story).toHaveValue(/^a{20001}$/);
      await story.fill(STORY);
      await phone.getByLabel("Out of character").fill("Away until Friday");
      await phone.getByLabel("Private note to the GM").fill("I pocket the artefact");
      await phone.reload();
      await live(phone);
      await write();
      await expect(story).toHaveValue(STORY);

      await rolling(Array(12).fill(2));
      await button(phone, "Post with an action").tap();
      await button(phone.getByRole("dialog", { name: "Post with an action" }), /^Fire/).tap();
      await expect(phone.getByRole("dialog")).toHaveCount(0);

      await tab(phone, "Log").tap();
      await button(phone, "Edit the post").tap();
      await story.fill(`${STORY}\n\nThe shot goes wide.`);
      await button(phone.getByRole("dialog"), "Save").tap();
      await expect(logEntries(phone).filter({ hasText: "goes wide" })).toContainText("edited");
      await expect(phone).toHaveTitle(/^Night Shift/);
    },
  );

  await visit(
    "Gleb reads in Russian, and posts with dice",
    () => live(screens.phone(gleb.seat, "ru")),
    async (phone) => {
      await tab(phone, "Журнал").tap();
      const post = logEntries(phone).filter({ hasText: "behind the slab" });
      await expect(post.locator("strong").first()).toHaveText("drop");
      await expect(post).toContainText("<img src=x onerror=alert(1)> [run](javascript:alert(1))");
      await expect(post).toContainText("Вне игры: Away until Friday");
      await expect(post.locator("a, img")).toHaveCount(0);
      expect(await phone.content()).not.toContain("pocket the artefact");

      await button(phone, "Написать пост").tap();
      await phone.getByLabel("Текст").fill("Считаю патроны.");
      await button(phone, "Кубики").tap();
      await phone.getByLabel("Бросок 1", { exact: true }).fill("2к6");
      await rolling(4, 5);
      await button(phone, "Опубликовать").tap();
      await expect(logEntries(phone).last()).toContainText("Gleb 2к69");
      await tab(phone, "Сейчас").tap();
      await button(phone, "Закончить ход").tap();
      await expect(phone).toHaveTitle(/^Night Shift/);
    },
  );

  await visit(
    "the GM reads the note and skips the silent player",
    () => live(screens.desk(gm)),
    async (desk) => {
      await expect(desk.getByRole("log")).toContainText("I pocket the artefact");
      const rows = desk.getByRole("list", { name: "Waiting" }).getByRole("listitem");
      await expect(rows).toHaveText([/Asya to post/, /Asya turn in round 1/]);
      await button(rows.first(), "Skip").click();
      await expect(rows).toHaveCount(1);
      await button(rows, "Skip").click();
      await expect(logEntries(desk).filter({ hasText: "Round 2" })).toHaveCount(1);
    },
  );
});
