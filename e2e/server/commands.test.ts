import { beforeAll, beforeEach, describe, expect, test } from "vitest";
import { Client, refusalOf } from "../support/client";
import { said, wholeLog } from "../support/follower";
import { runningServer } from "../support/running-server";
import { openTable, registerGm, type Seat } from "../support/seats";
import { DATABASES } from "../support/server";

const say = (text: string, audience?: unknown) => ({ type: "chat.say", text, audience });

describe.each(DATABASES)("commands on %s", (database) => {
  const server = runningServer({ database });
  let host: Client, gm: Seat, vera: Seat;
  beforeAll(async () => {
    host = await registerGm(server());
  });
  beforeEach(async () => {
    gm = await openTable(host);
    vera = await gm.seatGuest("Vera");
  });

  test("commands sent at once get consecutive numbers", async () => {
    const { seq } = await gm.snapshot();
    const sent = Array.from({ length: 20 }, (_, n) => (n % 2 ? gm : vera).command(say(`${n}`)));
    const numbers = (await Promise.all(sent)).map((reply) => reply.seq - seq);
    expect(numbers.sort((a, b) => a - b)).toEqual(sent.map((_, n) => n + 1));
  });

  test("a retry gives the first result and rolls nothing new, also after a kill", async () => {
    const send = () => vera.command({ type: "dice.roll", expression: "10d1000000" }, "one");
    const [first, ...doubles] = await Promise.all([send(), send(), send()]);
    const log = await wholeLog(gm);
    await server().restart();

    const reordered = await vera.command({ expression: "10d1000000", type: "dice.roll" }, "one");
    expect([...doubles, reordered]).toEqual([first, first, first]);
    expect(await wholeLog(gm)).toEqual(log);
    expect(log.filter(({ kind }) => kind === "dice")).toHaveLength(1);
  });

  test("a retry is answered even when the command would now be refused", async () => {
    const leave = () => vera.command({ type: "seat.remove", seatId: vera.seatId }, "leave");
    expect(await leave()).toEqual(await leave());
  });

  test("a key belongs to its seat, and to its input", async () => {
    await vera.command(say("first"), "key");
    await gm.command(say("second"), "key");
    for (const other of [say("third"), { type: "nonsense" }]) {
      const refusal = await refusalOf(vera.command(other, "key"));
      expect(refusal).toMatchObject({ code: "key-reused", status: 409 });
    }
    expect(said(await wholeLog(gm))).toEqual(["first", "second"]);
  });

  test("a refused command leaves its key free", async () => {
    await refusalOf(vera.command({ type: "dice.roll", expression: "2d" }, "key"));
    await vera.command(say("mended"), "key");
    expect(said(await wholeLog(gm))).toEqual(["mended"]);
  });

  test("a malformed or forbidden command is refused, and changes nothing", async () => {
    const before = await gm.snapshot();
    const deep = JSON.parse(`${"[".repeat(2000)}${"]".repeat(2000)}`);
    const cases: [unknown, string][] = [
      [null, "not-a-command"],
      ["chat.say", "not-a-command"],
      [{ type: "__proto__" }, "unknown-command"],
      [{ type: "chat.say" }, "malformed"],
      [{ type: "chat.say", text: 5 }, "malformed"],
      [{ type: "chat.say", text: "psst", audiance: "gm" }, "malformed"],
      [say("psst", ["nobody\0"]), "no-such-seat"],
      [say("hello", deep), "too-nested"],
      [{ type: "dice.roll", expression: "d1!" }, "dice-endless"],
      [{ type: "seat.update", seatId: vera.seatId, role: "gm" }, "gm-only"],
      [{ type: "seat.join", accountId: "x", name: "X", role: "gm" }, "server-only"],
    ];
    for (const [command, code] of cases) {
      const call = vera.api.table.command.mutate({ campaignId: gm.campaignId, key: "k", command });
      const refusal = await refusalOf(call);
      expect(refusal.code).toBe(code);
      expect(refusal.message).not.toBe(code);
      expect(Math.floor(refusal.status / 100)).toBe(4);
    }
    for (const key of ["", "k".repeat(129), "\0", "\ud800"]) {
      expect((await refusalOf(vera.command(say("hello"), key))).status).toBe(400);
    }
    for (const campaignId of ["nowhere", "\0"]) {
      const call = vera.api.table.command.mutate({ campaignId, key: "k", command: say("hello") });
      expect((await refusalOf(call)).code).toBe("campaign-not-found");
    }
    expect(await gm.snapshot()).toEqual(before);
  });

  test("whatever is typed comes back as typed, also from storage", async () => {
    const texts = ["nul \0", "half \ud83d", "Пётр 🎲", `\\u0000 "q" \\ {a,b} ');--`, " NULL\n"];
    for (const text of texts) await vera.command(say(text));
    await vera.command({ type: "note.set", subject: "all", text: texts.join() });
    const before = await vera.snapshot();
    await gm.api.table.shareView.mutate({ campaignId: gm.campaignId });

    const after = await vera.snapshot();
    expect(said(after.entries)).toEqual(texts);
    expect(after.records).toEqual(expect.arrayContaining(before.records));
  });

  test("pages give each seat its own log, whole and in order", async () => {
    const oleg = await gm.seatGuest("Oleg");
    const lines = Array.from({ length: 120 }, (_, n) => `line ${n}`);
    const audiences = ["all", "gm", [vera.seatId]];
    for (const [n, line] of lines.entries()) await gm.command(say(line, audiences[n % 3]));

    expect(said(await wholeLog(gm, 7))).toEqual(lines);
    expect(said(await wholeLog(vera, 40))).toEqual(lines.filter((_, n) => n % 3 !== 1));
    expect(said(await wholeLog(oleg, 1))).toEqual(lines.filter((_, n) => n % 3 === 0));

    const { campaignId } = gm;
    const { entries, next } = await gm.snapshot();
    const older = await gm.api.log.page.query({ campaignId, before: next, limit: 1000 });
    expect(said(entries)).toEqual(lines.slice(-50));
    expect([said(older.entries), older.next]).toEqual([lines.slice(0, -50), null]);
    const lost = await refusalOf(gm.api.log.page.query({ campaignId, before: "nothing\0" }));
    expect(lost.code).toBe("no-such-entry");
  });

  test("anyone may preview dice", async () => {
    const { preview } = new Client(server()).api.dice;
    expect(await preview.query({ expression: "2к6>=7" })).toEqual({
      min: 2,
      max: 12,
      mean: 7,
      chance: expect.closeTo(21 / 36, 12),
    });
    expect(await refusalOf(preview.query({ expression: "2d6+x" }))).toMatchObject({
      status: 400,
      params: { position: 5 },
      message: "“x” does not belong at character 5.",
    });
  });
});
