import { writeFile } from "node:fs/promises";
import { openFirefox } from "./browsers/firefox";
import { Handset } from "./browsers/handset";
import { openWebKit } from "./browsers/webkit";
import { viewsOf } from "./support/aquarius-play";
import { EXHAUSTIVE } from "./support/exhaustive";
import { expect, openTable, test } from "./support/fixtures";
import { characterId } from "./support/players";
import { findFirefox, findWebKit } from "./support/programs";

const ENGINES = [
  { name: "WebKit", program: findWebKit(), open: openWebKit },
  { name: "Firefox", program: findFirefox(), open: openFirefox },
];
const LONG_LINE =
  "The corridor smells of chlorine and of river mud, and one of the three tables is still wet.";

async function join({ server, gm, phone }) {
  const { token } = await gm.api.invite.create.mutate({ campaignId: gm.campaignId });
  await phone.engine.goto(`${server.url}/join/${token}`);
  await phone.fill(/^Your name/, "Anya");
  expect(await phone.engine.run("return document.body.innerText")).not.toContain("too old");
  await phone.tap(/^Join the table/);
  await phone.tap(/Vera\s*Shooter/);
  await phone.boxOf(/^Actions$/);
}

async function roll({ server, phone, look }) {
  await phone.tap(/^Roll$/);
  await phone.tap(/^Observation/);
  await phone.boxOf(/^Roll \d+ dice/);
  await look("roll dialog");
  await server.dice.next(Array(20).fill(6));
  await phone.tap(/^Roll \d+ dice/);
  await phone.shows(/Observation[^]*36/);
}

async function map({ gm, phone }) {
  await gm.command({ type: "character.add", templateId: "guard" });
  await gm.command({ type: "map.add", name: "Yard", ground: { columns: 12, rows: 12, metres: 1 } });
  const [{ id: mapId }] = await viewsOf(gm, "map");
  await gm.command({ type: "map.show", mapId });
  const ids = [await characterId(gm, "Vera"), await characterId(gm, "Guard")];
  const places = ids.map((characterId, index) => ({ characterId, x: 225 + index * 150, y: 275 }));
  await gm.command({ type: "token.place", mapId, places });
  const across = async () =>
    (await viewsOf(gm, "token")).find((each) => each.characterId === ids[0]).x;
  const before = await across();
  await phone.tap(/^Scene/);
  const from = await phone.boxOf(/^Vera$/);
  await phone.engine.press(from, { x: from.x - 60, y: from.y });
  await expect.poll(across).toBeLessThan(before);
}

async function fight({ server, gm, phone }) {
  const cast = await viewsOf(gm, "character");
  await server.dice.next(Array(60).fill(6));
  await gm.command({ type: "fight.start", fighters: cast.map(({ id }) => ({ characterId: id })) });
  await phone.tap(/^Now/);
  await phone.tap(/^Fire$/);
  await phone.shows(/Guard is dying/);
}

async function post({ gm, phone }) {
  await phone.tap(/^Write a post/);
  await phone.fill(/^Story/, "Вера открывает дверь.");
  await phone.tap(/^Post$/);
  const { height } = await phone.boxOf(/^Message/);
  await phone.fill(/^Message/, LONG_LINE);
  expect((await phone.boxOf(/^Message/)).height).toBeGreaterThan(height + 20);
  await phone.tap(/^Send$/);
  const said = async () => (await gm.snapshot()).entries.map(({ view }) => view.text);
  await expect.poll(said).toEqual(["Вера открывает дверь.", LONG_LINE]);
}

for (const { name, program, open } of EXHAUSTIVE ? ENGINES.filter((each) => each.program) : []) {
  test(`a player joins, rolls, posts, fights and uses a map in ${name}`, async ({
    server,
  }, testInfo) => {
    const gm = await openTable(server);
    const phone = new Handset(await open(program));
    const look = async (step) => {
      await writeFile(testInfo.outputPath(`${step}.png`), await phone.engine.screenshot());
      expect.soft(await phone.spills(), step).toEqual([]);
    };
    try {
      for (const step of [join, post, roll, map, fight]) {
        await test.step(step.name, () =>
          step({ server, gm, phone, look }).finally(() => look(step.name)),
        );
      }
    } finally {
      await phone.engine.close();
      await server.dice.clear();
    }
  });
}

test("a browser that is too old, or has no script, is told so", async ({ server, screens }) => {
  const gm = await openTable(server);
  const { token } = await gm.api.invite.create.mutate({ campaignId: gm.campaignId });
  const phone = await screens.phone(undefined, "ru", { javaScriptEnabled: false });
  await phone.goto(`/join/${token}`);
  const notice = phone.getByText("Safari 16.4");
  await expect(phone.locator("noscript p")).toContainText("JavaScript");
  await expect(notice).toBeHidden();

  // As it reads to a browser that does not know the function.
  await phone.route("**/*.css", async (route) => {
    const sheet = await (await gm.client.fetch(new URL(route.request().url()).pathname)).text();
    await route.fulfill({
      contentType: "text/css",
      body: sheet.replaceAll("color-mix(", "unknown("),
    });
  });
  await phone.reload();
  await expect(notice).toBeVisible();
});
