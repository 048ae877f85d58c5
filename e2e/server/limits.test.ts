import { setTimeout as sleep } from "node:timers/promises";
import { beforeAll, describe, expect, test } from "vitest";
import { viewsOf } from "../support/aquarius-play";
import { refusalOf, type Client } from "../support/client";
import { callByName } from "../support/raw-calls";
import { runningServer } from "../support/running-server";
import { openTable, registerGm, type Seat } from "../support/seats";

/** The refusal is the sender's fault, names the limit, and changes nothing. */
async function expectLimit(gm: Seat, limit: number, attempt: () => Promise<unknown>) {
  const { seq } = await gm.snapshot();
  const { status, params, message } = await refusalOf(attempt());
  expect(Math.floor(status / 100)).toBe(4);
  expect(Object.values(params)).toContain(limit);
  expect(message.replaceAll(",", "")).toContain(String(limit));
  expect((await gm.snapshot()).seq).toBe(seq);
}

describe("sizes", () => {
  const server = runningServer();
  let host: Client;
  beforeAll(async () => {
    host = await registerGm(server());
  });

  const roll = (expression: string) => ({ type: "dice.roll", expression });
  test.each([
    ["characters of dice", 300, (n: number) => roll("d6#".padEnd(n, "x"))],
    ["dice", 1000, (n: number) => roll(`${n}d6`)],
    ["sides", 1_000_000, (n: number) => roll(`d${n}`)],
    ["brackets", 20, (n: number) => roll(`${"(".repeat(n)}d6${")".repeat(n)}`)],
    ["characters of chat", 20_000, (n: number) => ({ type: "chat.say", text: "я".repeat(n) })],
    ["characters of a post", 20_000, (n: number) => ({ type: "post.write", text: "я".repeat(n) })],
    [
      "characters of a name",
      80,
      (n: number) => ({ type: "character.add", templateId: "guard", name: "я".repeat(n) }),
    ],
  ])("%s: %i and no more", async (_, limit, command) => {
    const gm = await openTable(host);
    await gm.command(command(limit));
    await expectLimit(gm, limit, () => gm.command(command(limit + 1)));
  });

  test("a campaign's name holds 80 characters", async () => {
    const gm = await openTable(host, "zone", "я".repeat(80));
    await expectLimit(gm, 80, () => openTable(host, "zone", "я".repeat(81)));
  });

  test("a request holds 512 KB", async () => {
    const gm = await openTable(host);
    const sized = (bytes: number) => {
      const input = { campaignId: gm.campaignId, key: "k", command: roll("d6"), padding: "" };
      return { ...input, padding: "x".repeat(bytes - JSON.stringify(input).length) };
    };
    expect((await callByName(host, "table.command", sized(512 * 1024))).status).toBe(200);
    await expectLimit(gm, 512, () => gm.api.table.command.mutate(sized(512 * 1024 + 1)));
  });

  test("a campaign has 50 seats, and a removed one makes room", async () => {
    const gm = await openTable(host);
    const guests = await Promise.all(
      Array.from({ length: 49 }, (_, n) => gm.seatGuest(`Guest ${n}`)),
    );
    const late = await registerGm(server());
    const { token } = await gm.api.invite.create.mutate({ campaignId: gm.campaignId });
    await expectLimit(gm, 50, () => late.api.invite.accept.mutate({ token }));

    await gm.command({ type: "seat.remove", seatId: guests[0]?.seatId });
    await late.api.invite.accept.mutate({ token });
    expect(await viewsOf(gm, "seat")).toHaveLength(50);
  });

  test("a campaign has 2,000 characters", async () => {
    const gm = await openTable(host);
    const add = (count: number) => gm.command({ type: "character.add", templateId: "dog", count });
    for (let added = 0; added < 2000; added += 50) await add(50);
    await expectLimit(gm, 2000, () => add(1));
    expect(await viewsOf(gm, "character")).toHaveLength(2000);
  });

  test("a rule table has 1,000 rows", async () => {
    const gm = await openTable(host);
    const [{ rows }] = await viewsOf(gm, "table.difficulties");
    const { id, name, ...values } = rows[0];
    const add = (first: number, count: number) =>
      gm.command({
        type: "rows.update",
        table: "difficulties",
        add: Array.from({ length: count }, (_, n) => ({
          name: { en: `${id} ${first + n}`, ru: `${name.ru} ${first + n}` },
          values,
        })),
      });
    await add(0, 1000 - rows.length);
    await expectLimit(gm, 1000, () => add(1000, 1));
  });
});

describe("the rate of commands", () => {
  const server = runningServer({ env: { RATE_LIMITS: "on" } });

  test("is 20 a second for each seat, and a refused one can be sent again", async () => {
    const gm = await openTable(server());
    const vera = await gm.seatGuest("Vera");
    const say = (seat: Seat, key: string) => seat.command({ type: "chat.say", text: key }, key);
    const start = Date.now();
    const flood = Array.from({ length: 100 }, (_, n) => say(vera, `line ${n}`));
    const outcomes = await Promise.allSettled([...flood, say(gm, "unaffected")]);
    const seconds = Math.ceil((Date.now() - start) / 1000);

    const accepted = outcomes.filter(({ status }) => status === "fulfilled").length - 1;
    expect(outcomes.at(-1)?.status).toBe("fulfilled");
    expect(accepted).toBeGreaterThanOrEqual(20);
    expect(accepted).toBeLessThanOrEqual(20 * seconds);

    const refused = outcomes.findIndex(({ status }) => status === "rejected");
    const refusal = await refusalOf(flood[refused]);
    expect(refusal).toMatchObject({ status: 429, code: "rate-limited", params: { limit: 20 } });
    await sleep(1100);
    await say(vera, `line ${refused}`);
  });
});
