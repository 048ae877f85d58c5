import { viewsOf } from "./support/aquarius-play";
import { expect, openTable, test } from "./support/fixtures";
import { button } from "./support/table-page";

const card = (page, name) => page.getByRole("group", { name, exact: true });
const dialog = (page) => page.getByRole("dialog");
const under = (page, heading) =>
  page.getByRole("heading", { name: heading, exact: true }).locator("+ [role=group]");

async function choose(page, menu, item) {
  await button(page, menu).click();
  await page.getByRole("menuitem", { name: item }).click();
}

const GAMES = [
  { ruleset: "aquarius", hero: "shooter", foe: "Thug", start: "Fight" },
  { ruleset: "zone", hero: "tracker", foe: "Bandit", start: "Start a fight" },
] as const;

for (const { ruleset, hero, foe, start } of GAMES) {
  test(`${ruleset}: an NPC needs only a name, is no foe until the GM says so, and brings a note`, async ({
    server,
    screens,
  }) => {
    const gm = await openTable(server, ruleset);
    const vera = await gm.seatGuest("Vera");
    await vera.command({ type: "character.take", templateId: hero, name: "Vera" });
    const [desk, phone] = [await screens.desk(gm), await screens.phone(vera, "ru")];

    const atTable = await screens.taps(desk, async () => {
      await button(desk, "Add someone").click();
      await expect(desk.getByLabel("Name (optional)")).toBeFocused();
      await desk.keyboard.type("Trader");
      await button(desk, "New NPC with this name").click();
    });
    expect(atTable).toBe(2);
    await expect(under(desk, "People")).toContainText(/Trader.*neutral/);
    await phone.getByRole("tab", { name: "Сцена" }).click();
    await expect(under(phone, "Другие персонажи")).toContainText("Trader");

    await desk.getByRole("link", { name: "Prep" }).click();
    await desk.getByRole("radio", { name: "NPCs" }).check();
    const inPrep = await screens.taps(desk, async () => {
      await button(desk, "New NPC").click();
      await expect(dialog(desk).getByLabel("Name")).toBeFocused();
      await desk.keyboard.type("Belova");
      await button(desk, "Save to the library").click();
    });
    expect(inPrep).toBe(2);
    await choose(desk, "Options for Belova", "Private note");
    await dialog(desk).getByLabel("Private note").fill("Talks if nobody takes notes.");
    await button(desk, "Save").click();

    await desk.getByRole("radio", { name: "Encounters" }).check();
    await button(desk, "New encounter").click();
    await desk.getByLabel("Title").fill("Back room");
    await expect(desk.getByLabel("Add a foe")).not.toContainText("Belova");
    await desk.getByLabel("Add someone who is not a foe").selectOption("Belova · neutral");
    await desk.getByLabel("Add a foe").selectOption(foe);
    await dialog(desk).getByLabel("Private note").fill("He runs at the first wound.");
    await button(desk, "Save").click();
    await button(card(desk, "Back room"), "Start").click();

    await expect(desk.getByRole("log")).toContainText("Round 1");
    await expect(card(desk, "Back room")).toContainText("He runs at the first wound.");
    await expect(card(desk, "Belova")).toContainText("Talks if nobody takes notes.");
    await expect(under(desk, "Foes")).toContainText(foe);
    await expect(card(phone, "Belova")).not.toContainText("Talks");
    await button(desk, "Put away the note on “Back room”").click();
    await expect(card(desk, "Back room")).toHaveCount(0);

    const [{ id: fightId }] = await viewsOf(gm, "fight");
    await button(desk, /^Undo/).click();
    await expect(card(desk, "Back room")).toBeVisible();
    await gm.command({ type: "fight.end", ...(ruleset === "zone" && { fightId }) });
    await expect(card(desk, "Back room")).toHaveCount(0);
    await choose(desk, "Actions: Belova", "Make friendly");
    await choose(desk, "Actions: Belova", "Take numbers from…");
    await button(dialog(desk), new RegExp(`^${foe}`)).click();
    await expect(card(desk, "Belova")).toContainText("friendly");
    await button(desk, start).click();
    const ticked = (name) => dialog(desk).getByRole("checkbox", { name, checked: true });
    await expect(ticked("Belova")).toHaveCount(1);
    await expect(ticked(foe)).toHaveCount(1);
    await expect(ticked("Trader")).toHaveCount(0);
  });
}
