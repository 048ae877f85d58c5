import { beforeAll, describe, expect, test } from "vitest";
import { refusalOf } from "../support/client";
import { runningServer } from "../support/running-server";
import { openTable } from "../support/seats";
import { DATABASES } from "../support/server";

describe.each(DATABASES)("the chronicle on %s", (database) => {
  const running = runningServer({ database });
  let server, gm, vera, gleb;
  const search = (seat, input) =>
    seat.api.chronicle.search.query({ campaignId: gm.campaignId, ...input });
  const texts = async (seat, input) =>
    (await search(seat, input)).entries.map(({ view }) => view.text ?? view.phrase.code);

  beforeAll(async () => {
    server = running();
    gm = await openTable(server);
    [vera, gleb] = [await gm.seatGuest("Vera"), await gm.seatGuest("Gleb")];
    await gm.command({ type: "evening.start" });
    await vera.command({ type: "chat.say", text: "Пётр is 100% sure" });
    await vera.command({ type: "post.write", text: "I wait", note: "ЁЖИК in my pocket" });
  }, 120_000);

  test.each([
    ["петр SURE", ["Пётр is 100% sure"]],
    ["%", ["Пётр is 100% sure"]],
    ["_", []],
    ["' or 1=1 --", []],
    ["петр\0", ["Пётр is 100% sure"]],
    ["начинается", ["evening-started"]],
    ["BEGINS", ["evening-started"]],
  ])("%j finds what a reader would expect", async (query, expected) => {
    expect(await texts(gleb, { query })).toEqual(expected);
  });

  test("a post's note is found only by those who can read it", async () => {
    expect(await texts(vera, { query: "ежик" })).toEqual(["I wait"]);
    expect(await texts(gm, { query: "ежик" })).toEqual(["I wait"]);
    expect(await search(gleb, { query: "ежик" })).toEqual({ entries: [], next: null });
    expect(await texts(gm, { query: "ежик", open: true })).toEqual([]);
  });

  test("pages follow on in either order, past a batch of entries that the reader cannot match", async () => {
    await vera.command({ type: "chat.say", text: "needle 1" });
    for (let count = 0; count < 260; count++)
      await vera.command({ type: "post.write", text: "hay", note: "needle" });
    await vera.command({ type: "chat.say", text: "needle 2" });

    for (const [order, last] of [
      ["oldest", "needle 2"],
      ["newest", "needle 1"],
    ]) {
      const { next } = await search(gleb, { query: "needle", order, limit: 1 });
      expect(await search(gleb, { query: "needle", order, past: next })).toMatchObject({
        entries: [{ view: { text: last } }],
        next: null,
      });
    }
  });

  test("an entry is found by the words that it shows, and by no code that it stores", async () => {
    const table = await openTable(server, "zone");
    const { campaignId } = table;
    const found = async (query) =>
      (await table.api.chronicle.search.query({ campaignId, query })).entries.map(
        ({ view }) => view.roll?.total ?? view.text,
      );
    await table.command({ type: "chat.say", text: "psst", audience: "gm" });
    await table.command({ type: "chat.say", text: "hello" });
    await server.dice.next(15);
    await table.command({ type: "dice.roll", expression: "d20>=10" });

    expect(await found("whisper")).toEqual(["psst"]);
    expect(await found("шёпот")).toEqual(["psst"]);
    expect(await found("success")).toEqual([15]);
    expect(await found("critical")).toEqual([]);
  });

  test("odd input finds nothing or is refused, and a stranger is turned away", async () => {
    expect(await texts(gleb, { from: 2 ** 50 })).toEqual([]);
    expect(await texts(gleb, { kinds: ["no\0such"] })).toEqual([]);
    expect(await refusalOf(search(gleb, { past: "nothing" }))).toMatchObject({
      code: "no-such-entry",
    });
    expect(await refusalOf(search(await openTable(server), {}))).toMatchObject({ status: 403 });
  });

  test("the dice count only the rolls that a seat could see", async () => {
    await server.dice.next(1, 4, 4, 2);
    await vera.command({ type: "dice.roll", expression: "3d4" });
    await vera.command({ type: "dice.roll", expression: "d4", audience: "gm" });
    const faces = (seat) => seat.api.chronicle.dice.query({ campaignId: gm.campaignId });

    expect(await faces(gleb)).toEqual([{ seatId: vera.seatId, sides: 4, counts: [1, 0, 0, 2] }]);
    expect(await faces(gm)).toEqual([{ seatId: vera.seatId, sides: 4, counts: [1, 1, 0, 2] }]);
  });
});
