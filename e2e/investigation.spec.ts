import { audit } from "./screens/audit";
import { expect, openTable, test } from "./support/fixtures";
import { zipOf } from "./support/folder";
import { moreTool } from "./support/players";
import { NIGHT_FERRY } from "./support/night-ferry";
import { button, latestEntry, live, tab } from "./support/table-page";
import { wiretap } from "./support/wiretap";

const dialog = (page) => page.getByRole("dialog");
const card = (scope, name) => scope.getByRole("group", { name, exact: true });
const region = (page, name) => page.getByRole("region", { name, exact: true });
const item = (page, name) => page.getByRole("listitem", { name, exact: true });
const log = (page) => page.getByRole("log");

const BLOOD = "The blood on the rail is days old";
const LINE = "A second mooring line, cut";

async function sitDown({ server, screens }) {
  const gm = await openTable(server);
  const foes = [{ templateId: "thug", name: "Deckhand", count: 2 }];
  await gm.command({ type: "encounter.save", name: "The deckhands object", kind: "fight", foes });
  const [dasha, boris] = [await gm.seatGuest("Dasha"), await gm.seatGuest("Boris")];
  await dasha.command({ type: "character.take", templateId: "doctor" });
  await boris.command({ type: "character.take", templateId: "driver" });
  const desk = await live(screens.desk(gm, "en", { viewport: { width: 1280, height: 720 } }));
  const [irina, gleb] = [await screens.phone(dasha), await screens.phone(boris, "ru")];
  const heard = [irina, gleb].map(wiretap);
  await Promise.all([irina, gleb].map((phone) => phone.reload().then(() => live(phone))));
  const taps = (page, ...targets) =>
    screens.taps(page, async () => {
      for (const target of targets) await target.click();
    });
  return {
    server,
    screens,
    gm,
    desk,
    irina,
    gleb,
    heard,
    taps,
    landing: region(desk, "Ferry landing"),
  };
}

async function bringTheFolder({ desk }) {
  await button(await moreTool(desk, "Start the evening"), "Start").click();
  await button(desk, "Open the scenario").click();
  await button(desk, "Bring a folder").click();
  const zip = { name: "Night ferry.zip", mimeType: "application/zip", buffer: zipOf(NIGHT_FERRY) };
  await dialog(desk).getByLabel("Choose a zip or files").setInputFiles(zip);
  await button(dialog(desk), "Import").click();
  await button(dialog(desk), "Done").click();
  await button(desk, "Start").click();
  await desk.getByRole("link", { name: "the landing" }).click();
}

async function setTheScene({ desk, irina, gleb, taps, landing }) {
  await button(landing, "They arrive here").click();
  expect(await taps(desk, button(landing, "Read out"))).toBe(1);
  await expect(latestEntry(gleb)).toContainText("nobody has come off it");
  await expect(landing).toContainText("read out");

  expect(await taps(desk, button(landing, "Bring in: Olga Renn"))).toBe(1);
  expect(await taps(desk, button(landing, "Speak as: Olga Renn"))).toBe(1);
  for (const line of ["We are closed.", "Come back tomorrow."]) {
    await desk.keyboard.type(line);
    await desk.keyboard.press("Enter");
    await expect(latestEntry(irina)).toContainText(new RegExp(`Olga Renn.*${line}`));
  }

  expect(await taps(desk, button(landing, "Show: Passenger list"))).toBe(1);
  await expect(landing).toContainText("shown");
  await button(irina, "Open").tap();
  await expect(dialog(irina).getByRole("cell")).toHaveText(["Eleven", "Ten"]);
  await button(irina, "Close").tap();
}

async function findClues({ server, desk, irina, gleb, taps, landing }) {
  const [blood, line] = [card(landing, BLOOD), card(landing, LINE)];
  await expect(blood).toContainText(/Medicine 15: Irina\s>?\d+%\s· leads to Boathouse/);
  expect(await audit(desk, "html")).toEqual([]);
  expect(await taps(desk, button(blood, "Ask for the roll"))).toBe(1);
  await expect(irina.getByRole("region", { name: "Latest" })).toContainText(
    "nobody has come off it",
  );
  const dice = Number(/\d+/.exec(await button(irina, /^Roll \d+ dice/).innerText()));
  await server.dice.next(Array(dice).fill(1));
  expect(await taps(irina, button(irina, /^Roll \d+ dice/))).toBe(1);
  await expect(blood).toContainText("not found yet");
  await server.dice.next(6);
  await button(irina, /^A die for luck/).tap();
  await expect(blood).toContainText("known to Irina");
  await expect(log(irina)).toContainText("It came from the Boathouse");
  await expect(log(gleb)).not.toContainText(BLOOD);

  await button(line, "Give").click();
  await desk.getByRole("menuitem", { name: "Gleb" }).click();
  await expect(line).toContainText("known to Gleb");
  await expect(log(gleb)).toContainText(LINE);
  expect(await taps(desk, button(desk, /^Undo/))).toBe(1);
  await expect(line).not.toContainText("known to");
  await expect(log(gleb)).not.toContainText(LINE);
}

async function compareNotes({ desk, irina, gleb, taps }) {
  await expect(region(desk, "Who knows what")).toContainText(/Far bank\s*0 of 1 lead/);
  await tab(gleb, "Дело").tap();
  await expect(gleb.getByRole("radio")).toHaveCount(4);
  await expect(item(gleb, "Olga Renn")).toContainText("Ferry landing");

  const telling = [
    tab(irina, "Case"),
    button(item(irina, BLOOD), /^Tell/),
    button(dialog(irina), /Gleb/),
  ];
  expect(await taps(irina, ...telling)).toBe(3);
  await expect(dialog(irina)).toContainText("You have told them");
  await button(irina, "Close").tap();
  await expect(item(irina, BLOOD)).toContainText("you told Gleb");
  await expect(item(gleb, BLOOD)).toContainText("Источник: Irina");

  await irina.getByRole("radio", { name: "Notes" }).check();
  await irina.getByLabel("A note for all the players").fill("Ask about the <eleventh>");
  await button(irina, "Add to the notebook").tap();
  await gleb.getByRole("radio", { name: "Заметки" }).check();
  await expect(region(gleb, "Общий блокнот")).toContainText("Ask about the <eleventh>");

  await button(desk, "Who knows what").click();
  await expect(button(dialog(desk), `Gleb heard it from Irina. Take back: ${BLOOD}`)).toBeVisible();
  await button(dialog(desk), `Irina does not know. Give: ${LINE}`).click();
  await expect(dialog(desk)).toContainText("2 of 4 found");
  await button(dialog(desk), "Close").click();
}

async function fight({ desk, taps, landing }) {
  expect(await taps(desk, button(landing, "Start: The deckhands object"))).toBe(1);
  await expect(region(desk, "Round order")).toContainText("Deckhand 2");
  await expect(landing).toHaveCount(0);
  await button(desk, "Show the page").click();
  await expect(landing).toContainText("started");
}

async function nextWeek({ gm, desk, irina, gleb }) {
  await gm.command({ type: "fight.end" });
  const end = await moreTool(desk, "End the evening");
  await button(end, "End evening 1").click();
  const recap = end.getByLabel("Recap of evening 1");
  await expect(recap).toHaveValue(
    `**Ferry landing.** The party met Olga Renn. They read Passenger list. They learnt: ${BLOOD}. A fight with Deckhand ×2 broke off.`,
  );
  await expect(region(end, "Known only to some")).toContainText(LINE);
  await button(end, "Publish").click();
  await button(await moreTool(desk, "Start the evening"), "Start").click();

  await live(irina.reload().then(() => irina));
  await button(irina, "Read").tap();
  await expect(dialog(irina)).toContainText(
    `You met Olga Renn. You read Passenger list. You learnt: ${BLOOD}; ${LINE}.`,
  );
  await button(irina, "Close").tap();
  await expect(button(irina, "Read")).toHaveCount(0);
  await expect(region(gleb, "В прошлый раз")).toContainText(`Irina рассказывает вам: ${BLOOD}`);
}

test("a folder of notes is brought in, and played to the next week from the desk", async ({
  server,
  screens,
}) => {
  const table = await sitDown({ server, screens });
  const address = table.desk.url();
  for (const step of [bringTheFolder, setTheScene, findClues, compareNotes, fight, nextWeek]) {
    await test.step(step.name, () => step(table));
    expect(table.desk.url()).toBe(address);
  }
  for (const heard of table.heard) {
    expect(await heard()).toContain("nobody has come off it");
    expect((await heard()).match(/qqq\w*|Far bank/g)).toBeNull();
  }
});
