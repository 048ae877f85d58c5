import { afterAll, describe, expect, test } from "vitest";
import { askForCheck, viewsOf } from "../support/aquarius-play";
import { whisper } from "../support/called-tables";
import { refusalOf } from "../support/client";
import { seatPlayer } from "../support/players";
import { freePort } from "../support/ports";
import { startPushService } from "../support/push-service";
import { openTable } from "../support/seats";
import { hasPostgres, startServer } from "../support/server";
import { BOT_TOKEN, Telegram } from "../support/telegram";
import { until } from "../support/until";

// Side by side, since each spends its time waiting for a time limit to pass.
describe.concurrent("notices", () => {
  const endings: (() => unknown)[] = [];
  afterAll(() => Promise.all(endings.map((end) => end())));

  async function start(env) {
    const server = await startServer({ env });
    endings.push(() => server.kill());
    return server;
  }

  async function sitDown() {
    const [telegram, push] = [await new Telegram().start(), await startPushService()];
    endings.push(() => telegram.close(), push.close);
    const server = await start({ ...telegram.env, PUSH_ORIGINS: push.url });
    const gm = await openTable(server);
    const { seat: vera, id } = await seatPlayer(gm, "Vera", "shooter");
    const [chat, phone] = [await telegram.link(vera.client), await push.subscribe(vera.client)];
    return { telegram, server, gm, vera, id, chat, phone };
  }

  test("a service that hangs holds up neither commands nor other people, and is tried again", async () => {
    const { telegram, server, gm, vera, id, chat, phone } = await sitDown();
    const desk = await telegram.link(gm.client);
    chat.troubles.push("hang");
    phone.troubles.push("hang");
    await askForCheck(gm, id);
    await until("both to hang", () => chat.troubles.length + phone.troubles.length === 0);

    await whisper(vera, gm, "Meanwhile");
    await desk.next();
    expect([chat.messages.length, phone.shown.length]).toEqual([1, 0]);
    expect((await chat.next()).text).toMatch(/^The GM asks/);
    expect((await phone.next()).title).toMatch(/^The GM asks/);
    expect(server.errors).toEqual([]);
    expect(server.output).not.toContain(BOT_TOKEN);
  });

  test("a kill loses no notice, repeats none that was sent, and keeps keys and buttons", async () => {
    const { server, gm, vera, id, chat, phone } = await sitDown();
    await askForCheck(gm, id);
    const [asked] = await Promise.all([chat.next(), phone.next()]);
    phone.troubles.push("hang");
    chat.troubles.push("hang");
    await whisper(gm, vera, "Under way");
    await until("both to hang", () => chat.troubles.length + phone.troubles.length === 0);
    await server.restart();

    expect((await chat.next()).text).toContain("Under way");
    expect((await phone.next()).body).toContain("Under way");
    await server.dice.next(Array(10).fill(6));
    await chat.tap(asked, "Roll");
    expect(await viewsOf(vera, "prompt")).toEqual([]);
    expect([chat.messages.length, phone.shown.length]).toEqual([3, 2]);
  });

  test.runIf(hasPostgres)(
    "of two processes one polls and each notice goes once; the other takes over",
    async () => {
      const { telegram, server, gm, vera, id, chat, phone } = await sitDown();
      const second = await start({ ...server.env, PORT: String(await freePort()) });
      for (const seat of [gm, gm.on(second), gm, gm.on(second)]) await askForCheck(seat, id);
      await whisper(gm, vera, "That is all");
      const ends = (texts) => texts.at(-1)?.includes("That is all");
      await until(
        "the last",
        () =>
          ends(chat.messages.map(({ text }) => text)) && ends(phone.shown.map(({ body }) => body)),
      );
      expect([chat.messages.length, phone.shown.length]).toEqual([6, 5]);

      await server.kill();
      expect(await chat.tap(chat.messages[1], "Roll")).toEqual({});
      expect([telegram.conflicts, ...second.errors]).toEqual([0]);
    },
  );

  test("a wrong token is named in the log and to whoever links, and never printed", async () => {
    const telegram = await new Telegram().start();
    endings.push(() => telegram.close());
    const server = await start({ ...telegram.env, TELEGRAM_BOT_TOKEN: "42:mistyped" });
    const { api } = await openTable(server);
    expect((await refusalOf(api.account.linkTelegram.mutate())).code).toBe("telegram-bad-token");
    await until("the log", () => server.output.includes("refused TELEGRAM_BOT_TOKEN"));
    telegram.close();
    expect((await refusalOf(api.account.linkTelegram.mutate())).code).toBe("telegram-away");
    expect(server.output).not.toContain("mistyped");
  });

  test("a server with no token says so, and does not load grammY", async () => {
    const server = await start({ NODE_DEBUG: "esm" });
    const { api } = await openTable(server);
    expect((await api.notice.settings.query()).telegram).toBeNull();
    expect((await refusalOf(api.account.linkTelegram.mutate())).code).toBe("telegram-off");
    const loaded = (name) => server.output.includes(`node_modules/${name}/`);
    expect([loaded("pino"), loaded("grammy")]).toEqual([true, false]);
  });
});
