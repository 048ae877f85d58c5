import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { RULESET_IDS } from "@/rules/registry";
import { viewsOf } from "../support/aquarius-play";
import { importFile, linesOf } from "../support/campaign-file";
import { runningServer } from "../support/running-server";
import { openTable, registerGm, seatAt } from "../support/seats";

const server = runningServer();

test.each(RULESET_IDS)(
  "in %s, a grab by all at once and a gift sent thrice each count once",
  async (ruleset) => {
    const gm = await openTable(server(), ruleset);
    const templates = await gm.api.table.templates.query({ campaignId: gm.campaignId });
    const players = [];
    for (const name of ["Vera", "Gleb", "Asya"]) {
      const seat = await gm.seatGuest(name);
      await seat.command({ type: "character.take", templateId: templates[0].id, name });
      const { id } = (await viewsOf(seat, "character")).find((each) => each.name === name);
      players.push({ seat, name, characterId: id });
    }
    await gm.command({ type: "stash.update", stashId: "party", money: 900 });
    const grabs = await Promise.allSettled(
      players.map(({ seat, characterId }) =>
        seat.command({ type: "item.move", characterId, fromId: "party", money: 900 }),
      ),
    );
    const winner = players[grabs.findIndex(({ status }) => status === "fulfilled")];
    const told = { code: "taken-first", params: { name: winner.name } };
    expect(grabs.flatMap((grab) => grab.reason?.data.refusal ?? [])).toMatchObject([told, told]);

    const toId = players.find((player) => player !== winner).characterId;
    const gift = { type: "money.give", characterId: winner.characterId, toId, amount: 200 };
    const key = randomUUID();
    await Promise.all([1, 2, 3].map(() => winner.seat.command(gift, key)));
    const purses = (await viewsOf(gm, "character")).map(({ sheet }) => sheet.money);
    expect(purses.toSorted()).toEqual([0, 200, 700]);
  },
);

test("Zone's items and finds from release 0.1.0 open whole, and obey its commands and today's", async () => {
  const file = readFileSync("e2e/frozen/0.1.0/zone.shirma");
  const records = linesOf(file).flatMap((line) => JSON.parse(line).record ?? []);
  const stored = (kind) => records.filter((each) => each.kind === kind).map(({ data }) => data);
  const client = await registerGm(server());
  const gm = await seatAt(client, (await importFile(client, file)).id);
  const now = async (kind, id) => (await viewsOf(gm, kind)).find((each) => each.id === id);
  for (const { id, sheet } of stored("character"))
    expect((await now("character", id)).sheet).toMatchObject({ ...sheet, money: 0 });
  for (const { id, looks, nature, grams, hidden, holderId } of stored("find"))
    expect(await now("find", id)).toMatchObject({ looks, nature, grams, hidden, holderId });

  const { id: characterId, sheet } = stored("character").find(
    (each) => each.status === "active" && each.sheet.items.length > 1,
  );
  const [first, second, ...rest] = sheet.items;
  const { id: findId } = stored("find").find(
    ({ type, holderId }) => type === "artefact" && holderId !== characterId,
  );
  await gm.command({ type: "item.update", characterId, itemId: first.id, broken: true });
  await gm.command({ type: "item.remove", characterId, itemId: second.id });
  await gm.command({ type: "item.add", characterId, name: "Radio", grams: 800 });
  await gm.command({ type: "find.move", findId, toId: characterId });
  const things = [{ thingId: first.id }, { thingId: findId }];
  await gm.command({ type: "item.move", fromId: characterId, toId: "party", things });
  expect((await now("character", characterId)).sheet.items).toMatchObject([
    ...rest,
    { name: "Radio", grams: 800 },
  ]);
  expect((await now("stash", "party")).items).toMatchObject([
    { name: first.name, grams: first.grams, broken: true },
  ]);
  expect((await now("find", findId)).holderId).toBe("party");
});
