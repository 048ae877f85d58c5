import { expect, openTable, test } from "./support/fixtures";
import { viewsOf } from "./support/aquarius-play";
import { seatPlayer } from "./support/players";
import { button, choose, live } from "./support/table-page";

test("an aim shows on its closed fold and ends with the fight; a foe's shot has no chance shown", async ({
  server,
  screens,
}) => {
  const gm = await openTable(server, "aquarius");
  const { id, seat } = await seatPlayer(gm, "Vera", "shooter");
  await gm.command({ type: "character.add", templateId: "guard" });
  const guard = (await viewsOf(gm, "character")).find(({ npc }) => npc);
  const fighters = [{ characterId: id }, { characterId: guard.id }];
  const vera = await live(screens.phone(seat));

  await gm.command({ type: "fight.start", fighters });
  await vera.getByRole("radio", { name: "Single" }).check();
  await vera.getByText("Aim, distance, cover").click();
  await vera.getByRole("radio", { name: /^Head/ }).check();
  await vera.reload();
  await expect(vera.getByText(/^Aim: Head/)).toBeVisible();

  await gm.command({ type: "fight.end" });
  await gm.command({ type: "fight.start", fighters });
  await expect(vera.getByText("Aim, distance, cover")).toBeVisible();

  await button(vera, "End turn").click();
  await expect(button(vera, "End turn")).toBeHidden();
  const weaponId = guard.sheet.weapons.find(({ type }) => type === "firearm").id;
  await gm.command({ type: "attack.shoot", characterId: guard.id, weaponId, targetId: id });
  await expect(button(vera, /^Dodge/)).toContainText("against the attacker’s roll");
  await expect(button(vera, /^Dodge/)).not.toContainText("%");
});

test("the dead are not offered among those whose post may be awaited", async ({
  server,
  screens,
}) => {
  const gm = await openTable(server, "zone");
  await seatPlayer(gm, "Vera", "tracker");
  const { id } = await seatPlayer(gm, "Gleb", "gunner");
  await gm.command({ type: "condition.set", characterId: id, condition: "dead" });
  const desk = await live(screens.desk(gm));
  await choose(desk, "Await posts", "More");
  const whose = desk.getByRole("group", { name: "Whose post is awaited" });
  await expect(whose.getByRole("checkbox")).toHaveAccessibleName("Vera");
});
