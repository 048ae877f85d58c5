import { expect, test } from "vitest";
import { viewsOf } from "../support/aquarius-play";
import { Follower } from "../support/follower";
import { runningServer } from "../support/running-server";
import { openTable } from "../support/seats";

const server = runningServer();

test("a lean client fetches a text when it wants it, and a script is sent it as before", async () => {
  const gm = await openTable(server());
  const { campaignId } = gm;
  const [vera, gleb] = [await gm.seatGuest("Vera"), await gm.seatGuest("Gleb")];
  const [lean, script] = [{ lean: true }, {}].map(
    (more) => new Follower(vera.client, { campaignId, ...more }),
  );
  await Promise.all([lean, script].map((each) => each.reaches({ seq: 1 })));
  await gm.command({ type: "note.set", subject: "page:1", text: "Plot\n\nThe mayor did it" });
  await gm.command({ type: "handout.save", title: "Letter", text: "Come alone %%a trap%%" });
  const [{ id: handoutId }] = await viewsOf(gm, "handout");
  const shown = await gm.command({ type: "handout.show", handoutId, audience: [vera.seatId] });
  await Promise.all([lean, script].map((each) => each.reaches(shown)));

  expect(JSON.stringify(script.traffic)).toContain('"text":"Come alone"');
  expect(JSON.stringify(lean.traffic)).toContain("Letter");
  expect(JSON.stringify(lean.traffic)).not.toContain("Come alone");
  expect(JSON.stringify(await gm.snapshot())).toMatch(/The mayor did it.*a trap/);
  const titles = JSON.stringify(await gm.api.table.snapshot.query({ campaignId, lean: true }));
  expect(titles).toContain("Plot");
  expect(titles).not.toMatch(/mayor|Come alone/);

  const textFor = (seat) => seat.api.page.handout.query({ campaignId, handoutId });
  expect(await textFor(vera)).toMatchObject({ text: "Come alone" });
  await expect(textFor(gleb)).rejects.toMatchObject({ data: { refusal: { code: "gone" } } });
});

test("pages are searched, and give their backlinks and clues, as they stand now", async () => {
  const gm = await openTable(server());
  const { campaignId } = gm;
  const save = (path, text) => gm.command({ type: "page.save", path, text });
  await save("Места/Маяк", "---\naliases: [Башня]\n---\nСмотритель ушёл (давно).");
  await save("Пирс", "- Медицина 10 → Соль на сапогах, как у [[башня|смотрителя]]");
  const idOf = async (name) => (await viewsOf(gm, "page")).find(({ title }) => title === name).id;
  const [tower, pier] = [await idOf("Маяк"), await idOf("Пирс")];

  expect(await gm.api.page.search.query({ campaignId, query: "УШЕЛ (давно у маяка" })).toEqual([
    { pageId: tower, excerpt: expect.stringContaining("Смотритель ушёл") },
  ]);
  expect(await gm.api.page.backlinks.query({ campaignId, pageId: tower })).toEqual([pier]);
  expect(await gm.api.page.clues.query({ campaignId })).toMatchObject([
    { pageId: pier, title: "Соль на сапогах, как у смотрителя", leads: ["Маяк"] },
  ]);

  await gm.command({ type: "page.save", pageId: pier, text: "Пусто", revision: 1 });
  expect(await gm.api.page.backlinks.query({ campaignId, pageId: tower })).toEqual([]);
  expect(await gm.api.page.clues.query({ campaignId })).toEqual([]);
});
