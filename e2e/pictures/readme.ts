import { mkdir } from "node:fs/promises";
import type { Page } from "@playwright/test";
import sharp from "sharp";
import { takeCharacter, viewsOf } from "../support/aquarius-play";
import { expect, openTable, test } from "../support/fixtures";
import { registerGm, seatAt } from "../support/seats";
import { button, live, tab } from "../support/table-page";

const SHARP_SCREEN = { deviceScaleFactor: 1.5 };

async function photograph(page: Page, name: string): Promise<void> {
  await page.evaluate(() => document.fonts.ready);
  await mkdir("docs/pictures", { recursive: true });
  await sharp(await page.screenshot())
    .webp({ quality: 88 })
    .toFile(`docs/pictures/${name}.webp`);
}

test("a chase, on the driver's phone", async ({ server, screens }) => {
  const gm = await openTable(server, "aquarius", "Case 7: Still Water");
  const party = {};
  for (const [template, name] of Object.entries({
    driver: "Boris",
    shooter: "Anya",
    brawler: "Oleg",
    psychic: "Dasha",
  })) {
    const seat = await gm.seatGuest(name);
    party[template] = { seat, id: await takeCharacter(seat, template), feed: await seat.connect() };
  }
  const { driver, shooter, brawler, psychic } = party;
  await gm.command({ type: "character.add", templateId: "courier" });
  await gm.command({
    type: "character.add",
    templateId: "revenant",
    name: "Thing in the boot",
    hidden: true,
  });
  const foes = (await viewsOf(gm, "character")).filter(({ npc }) => npc);
  const [courier, thing] = [false, true].map(
    (hidden) => foes.find((foe) => foe.hidden === hidden).id,
  );

  await server.dice.next(6, 5, 4, 2);
  await gm.command({
    type: "damage.deal",
    characterIds: [shooter.id],
    dice: 4,
    cause: "Flying glass",
  });
  await server.dice.next(3, 1, 4, 2, 2, 5, 4);
  await shooter.seat.command({
    type: "check.roll",
    characterId: shooter.id,
    test: { skill: "observation" },
    difficulty: 15,
  });
  const [luck] = await viewsOf(shooter.seat, "prompt");
  await shooter.seat.command({ type: "prompt.answer", promptId: luck.id, answer: "luck" });
  await server.dice.clear();
  await gm.command({
    type: "chat.say",
    text: "Something in that boot is thinking about you.",
    audience: [psychic.seat.seatId],
  });
  await brawler.seat.command({
    type: "chat.say",
    text: "Faster, my son. I’ll answer for the speed limit.",
  });

  await server.dice.next(6, 5, 6, 4, 5, Array(7).fill(2));
  await gm.command({
    type: "chase.start",
    title: "Chase on the embankment",
    road: ["wet"],
    quarry: { vehicle: "fast-car", driverId: courier, passengerIds: [thing], speed: 70 },
    pursuers: [
      {
        vehicle: "small-car",
        driverId: driver.id,
        passengerIds: [shooter.id, brawler.id, psychic.id],
        speed: 70,
        gap: 70,
      },
    ],
  });
  const desk = await live(screens.desk(gm, "en", SHARP_SCREEN));
  const phone = await live(screens.phone(driver.seat, "en", SHARP_SCREEN));
  await server.dice.clear();
  await server.dice.next(4, 2, 6, 3, 1);
  await button(desk, /^Speed up/).click();
  await expect(button(phone, /^Speed up too/)).toBeVisible();
  await expect(button(desk, "Answer for Gleb")).toBeVisible();

  await photograph(phone, "phone");
  for (const { feed } of Object.values(party)) feed.close();
});

test("the demo, on the desk and in a player's case file", async ({ server, screens }) => {
  const client = await registerGm(server);
  const gm = await seatAt(
    client,
    (await client.api.campaign.createDemo.mutate({ ruleset: "aquarius" })).id,
  );
  const cast = await viewsOf(gm, "character");
  const phones = [];
  for (const [name, plays] of Object.entries({ Dasha: "Irina", Boris: "Gleb" })) {
    const seat = await gm.seatGuest(name);
    await seat.command({
      type: "character.claim",
      characterId: cast.find((each) => each.name === plays).id,
    });
    phones.push(await live(screens.phone(seat, "en", SHARP_SCREEN)));
  }
  const [irina, gleb] = phones;
  const desk = await live(screens.desk(gm, "en", SHARP_SCREEN));
  await desk.getByRole("link", { name: "The yard" }).click();
  await button(desk, "They arrive here").click();
  await button(desk, "Read out").click();
  for (const [clue, name] of Object.entries({
    "Bare footprints": "Irina",
    "The lock is whole": "Gleb",
  })) {
    await button(desk.getByRole("group", { name: clue }), "Give").click();
    await desk.getByRole("menuitem", { name }).click();
  }
  await button(gleb, /^Tell/).tap();
  await button(gleb.getByRole("dialog"), /Irina/).tap();
  await tab(irina, "Case").tap();
  await expect(irina.getByText("Gleb told you")).toBeVisible();
  await desk.getByRole("blockquote").first().scrollIntoViewIfNeeded();

  await photograph(desk, "desk");
  await photograph(irina, "case");
});
