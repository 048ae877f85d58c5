import { beforeAll, describe, expect, test } from "vitest";
import { takeCharacter, viewsOf } from "../support/aquarius-play";
import { refusalOf } from "../support/client";
import { queryPostgres } from "../support/postgres";
import { runningServer } from "../support/running-server";
import { openTable } from "../support/seats";
import { DATABASES, hasPostgres } from "../support/server";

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
    await vera.command({ type: "chat.say", text: "Ключи от подвала" });
  }, 120_000);

  test.each([
    ["петр SURE", ["Пётр is 100% sure"]],
    ["%", ["Пётр is 100% sure"]],
    ["_", []],
    ["' or 1=1 --", []],
    ["петр\0", ["Пётр is 100% sure"]],
    ["начинается", ["evening-started"]],
    ["BEGINS", ["evening-started"]],
    ["ключом", ["Ключи от подвала"]],
    ["у «подвалов»,", ["Ключи от подвала"]],
    ["в подвале", ["Ключи от подвала"]],
    ["Петром", ["Пётр is 100% sure"]],
    ["waited", ["I wait"]],
    ["начинался", ["evening-started"]],
    ["ежиком", []],
  ])("%j finds what a reader would expect", async (query, expected) => {
    expect(await texts(gleb, { query })).toEqual(expected);
  });

  test("a post's note is found only by those who can read it", async () => {
    expect(await texts(vera, { query: "ежик" })).toEqual(["I wait"]);
    expect(await texts(gm, { query: "ежик" })).toEqual(["I wait"]);
    expect(await texts(gm, { query: "ежиком" })).toEqual(["I wait"]);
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

describe.runIf(hasPostgres)("a long log", () => {
  const server = runningServer({ database: "postgres" });

  test("its dice are counted once, and again only when an old card changes", async () => {
    const gm = await openTable(server());
    const { campaignId } = gm;
    const vera = await gm.seatGuest("Vera");
    const characterId = await takeCharacter(vera);
    const thrown = async () =>
      (await gm.api.chronicle.dice.query({ campaignId }))
        .flatMap(({ counts }) => counts)
        .reduce((sum, count) => sum + count);
    const { seq } = await vera.command({ type: "dice.roll", expression: "10d4" });
    await server().dice.next(Array(20).fill(2));
    await vera.command({
      type: "check.roll",
      characterId,
      test: { skill: "shooting" },
      difficulty: 15,
    });
    await server().dice.clear();
    for (let n = 0; n < 201; n++) await gm.command({ type: "chat.say", text: "and so on" });
    const first = await thrown();

    // Only a new count would miss these ten.
    const forget = "delete from entries where campaign_id = $1 and seq = $2";
    await queryPostgres(server().env.DATABASE_URL, forget, [campaignId, seq]);
    await vera.command({ type: "dice.roll", expression: "2d4" });
    expect(await thrown()).toBe(first + 2);

    const [luck] = await viewsOf(vera, "prompt");
    await server().dice.next(2);
    await vera.command({ type: "prompt.answer", promptId: luck.id, answer: "luck" });
    expect(await thrown()).toBe(first + 2 + 1 - 10);
  });

  test.each(["oldest", "newest"])("a search from the %s finds each entry once", async (order) => {
    const gm = await openTable(server());
    const { campaignId } = gm;
    const { seq } = await gm.command({ type: "chat.say", text: "needle" });
    await queryPostgres(
      server().env.DATABASE_URL,
      `with moved as (update campaigns set seq = seq + 5000 where id = $1)
       insert into entries (campaign_id, id, seq, ordinal, kind, pinned, search, body)
       select campaign_id, md5(n::text), seq + n, 0, kind, pinned,
         case when n % 1000 in (0, 1, 999) then search else '' end,
         replace(body::text, id, md5(n::text))::json
       from entries, generate_series(1, 5000) n where campaign_id = $1 and seq = $2`,
      [campaignId, seq],
    );
    const found = [];
    let past;
    do {
      const input = { campaignId, query: "needle", order, past, limit: 7 };
      const page = await gm.api.chronicle.search.query(input);
      found.push(...page.entries.map(({ id }) => id));
      past = page.next;
    } while (past);
    expect([found.length, new Set(found).size]).toEqual([16, 16]);
  });
});
