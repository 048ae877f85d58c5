import { describe, expect, test } from "vitest";
import { askForCheck, viewsOf } from "../support/aquarius-play";
import { serverWithNotices, whisper } from "../support/called-tables";
import { exportFile, linesOf } from "../support/campaign-file";
import { Client, refusalOf } from "../support/client";
import { follow, wholeLog } from "../support/follower";
import { characterId, seatPlayer } from "../support/players";
import { openTable } from "../support/seats";
import { settled } from "../support/telegram-chat";
import { until } from "../support/until";

const labels = ({ buttons }) => buttons.map(({ text }) => text.replace(/ · .*%$/, ""));

/** A chat's notices keep their order, so whatever was due before this whisper has come by now. */
async function expectNothingMore(chat, from, to) {
  await whisper(from, to, "That is all");
  expect((await chat.next()).text).toContain("That is all");
}

describe("Telegram", () => {
  const { server, telegram } = serverWithNotices({ database: "embedded" });

  async function sitDown(ruleset = "aquarius", template = "shooter") {
    const gm = await openTable(server(), ruleset);
    const { seat: vera, id } = await seatPlayer(gm, "Vera", template);
    return { gm, vera, id, chat: await telegram.link(vera.client) };
  }

  test("a link works once, takes the chat's language, and signs nobody in", async () => {
    const gm = await openTable(server());
    const { url } = await gm.api.account.linkTelegram.mutate();
    expect(url).toMatch(/^https:\/\/t\.me\/shirma_test_bot\?start=[\w-]{1,64}$/);
    const token = new URL(url).searchParams.get("start");
    expect(await new Client(server()).signIn("device", { token })).toBe(false);

    const [own, other] = [telegram.chat("ru"), telegram.chat()];
    expect((await own.start(url)).text).toContain("уведомления для Marina");
    expect((await other.start(url)).text).toContain("used or out of date");
    expect(await gm.api.notice.settings.query()).toMatchObject({
      choices: { locale: "ru" },
      telegram: { linkedTo: `@reader${own.id}` },
    });
    expect(linesOf(await exportFile(gm)).join()).not.toContain(String(own.id));

    own.say("/stop");
    await own.next();
    expect((await gm.api.notice.settings.query()).telegram).toEqual({ linkedTo: null });
  });

  test("a shot is dodged with a tap, and a second tap does nothing", async () => {
    const { gm, vera, id, chat } = await sitDown();
    await gm.command({ type: "character.add", templateId: "guard", name: "Guard" });
    const [foe] = (await viewsOf(gm, "character")).filter(({ npc }) => npc);
    await server().dice.next(Array(30).fill(1));
    const weaponId = foe.sheet.weapons[0].id;
    await gm.command({
      type: "attack.shoot",
      characterId: foe.id,
      targetId: id,
      weaponId,
      metres: 10,
    });

    const asked = await chat.next();
    const before = structuredClone(asked);
    expect(asked.text).toMatch(/^Under fire\nNight Shift · Vera\nGuard/);
    expect(asked.text).toContain(`/c/${gm.campaignId}`);
    expect(labels(asked)).toEqual(["Dodge", "Stand still"]);
    expect(await chat.tap(asked, "Dodge")).toEqual({});
    expect(await settled(asked)).toMatch(/✓ Dodge\n.*Vera/s);
    await server().dice.clear();

    const [{ seq }, result] = [await vera.snapshot(), asked.text];
    expect(await chat.tap(before, "Stand still")).toEqual({
      text: expect.stringMatching(/already answered/),
      show_alert: true,
    });
    expect([(await vera.snapshot()).seq, asked.text]).toEqual([seq, result]);
  });

  test("in Zone the player meets an unseen foe and the GM rules on the hit, each in their own language", async () => {
    const { gm, id, chat } = await sitDown("zone", "tracker");
    const desk = await telegram.link(gm.client, telegram.chat("ru"));
    await gm.command({ type: "character.add", templateId: "bandit", name: "Bandit", hidden: true });
    const foe = await characterId(gm, "Bandit");
    await gm.command({
      type: "fight.start",
      party: [id],
      foes: [foe],
      ambush: { by: "foes", spot: false },
    });
    expect((await desk.next()).text).toMatch(/^Ваш ход/);
    const [{ subjectId: turnId }] = await viewsOf(gm, "wait");
    const weaponId = (await viewsOf(gm, "character")).find((each) => each.id === foe).sheet.drawn;
    await server().dice.next(19);
    await gm.command({
      type: "attack.make",
      characterId: foe,
      turnId,
      targetId: id,
      weaponId,
      count: 1,
    });

    const asked = await chat.next();
    expect(labels(asked)).toEqual(["Dodge", "Take it"]);
    expect(asked.text).toMatch(/^You are attacked\n.*Someone shoots: \d+/s);
    await chat.tap(asked, "Take it");
    expect(await settled(asked)).not.toContain("Bandit");
    const ruling = await until("the GM's question", () =>
      desk.messages.find(({ buttons }) => buttons.length > 0),
    );
    expect(ruling.text).toMatch(/^Bandit → Vera: 1\sпопадание/);
    await desk.tap(ruling, ruling.buttons.at(-1).text);
    expect(await viewsOf(gm, "prompt")).toEqual([]);
  });

  test("a withdrawn question's buttons never answer the next one, nor work for a stranger", async () => {
    const { gm, vera, id, chat } = await sitDown();
    const promptId = await askForCheck(gm, id);
    const first = await chat.next();
    await gm.command({ type: "prompt.cancel", promptId });
    await askForCheck(gm, id);
    const second = await chat.next();
    expect((await chat.tap(first, "Roll")).text).toMatch(/already answered/);
    await settled(first);
    expect(await viewsOf(vera, "prompt")).toHaveLength(1);

    const stranger = telegram.chat();
    expect((await stranger.tap(second, "Roll")).text).toMatch(/Nothing was done/);
    expect(await viewsOf(vera, "prompt")).toHaveLength(1);
  });

  test("a reply is the post, once; then the GM hears that all have posted", async () => {
    const { gm, vera, id, chat } = await sitDown();
    const desk = await telegram.link(gm.client);
    await gm.command({
      type: "post.write",
      text: "The door creaks.",
      note: "It is a trap",
      awaits: [id],
    });
    const called = await chat.next();
    expect(called).toMatchObject({
      text: expect.stringMatching(/^Your post is awaited\n.*The door creaks/s),
      asksForReply: true,
    });
    expect(called.text).not.toContain("trap");

    const text = "I *push* <b>it</b> [open](x) {name} 🚪";
    for (const [words, replyTo, answer] of [
      ["Hello?", undefined, "Nothing was sent"],
      [undefined, called, "Only text"],
      [text, called, "Posted."],
      ["And again", called, "Nothing was posted"],
    ]) {
      chat.say(words, replyTo);
      expect((await chat.next()).text).toContain(answer);
    }
    const posts = (await wholeLog(vera)).filter(({ kind }) => kind === "post");
    expect(posts.map(({ view }) => [view.speaker?.name, view.text]).slice(1)).toEqual([
      ["Vera", text],
    ]);
    const told = await desk.next();
    expect(told.text).toMatch(/^Everyone has posted/);
    expect([told.text.includes(text), told.parseMode]).toEqual([true, undefined]);
  });

  test("a call for a post tells all that is new in the story, and no spoiler", async () => {
    const { gm, vera, id, chat } = await sitDown();
    const gleb = await seatPlayer(gm, "Gleb");
    const long = "The well is deep. ".repeat(120).trim();
    await gm.command({ type: "post.write", text: "The door creaks.", awaits: [id] });
    const first = await chat.next();
    await gleb.seat.command({ type: "post.write", characterId: gleb.id, text: "I knock." });
    chat.say("I wait.", first);
    await chat.next();
    await gleb.seat.command({ type: "chat.say", voice: "self", text: "Back at five" });
    await gm.command({ type: "post.write", text: `${long} [spoiler]Wick is in it[/spoiler]` });
    await gm.command({ type: "chat.say", voice: "narrator", text: "A rope snaps." });
    await gm.command({ type: "post.await", characterIds: [id] });
    expect((await chat.next()).text.split("\n").slice(2, -3)).toEqual([
      "Gleb writes: I knock.",
      `Marina writes: ${long} [Spoiler]`,
      "Narration: A rope snaps.",
    ]);

    const whisper = "Run. [spoiler]He lies[/spoiler]";
    await gm.command({ type: "chat.say", text: whisper, audience: [vera.seatId] });
    expect((await chat.next()).text).toContain("Run. [Spoiler]\n");
  });

  test("a GM's notice names and quotes its own scene, and the reply is posted there", async () => {
    const { gm, vera, id } = await sitDown();
    const gleb = await seatPlayer(gm, "Gleb");
    const desk = await telegram.link(gm.client);
    await gm.command({ type: "scene.add", name: "Morgue", characterIds: [id] });
    await gm.command({ type: "post.await", characterIds: [id] });
    await gleb.seat.command({ type: "post.write", characterId: gleb.id, text: "The pumps hum." });
    await vera.command({ type: "post.write", characterId: id, text: "I lift the sheet." });
    const told = await desk.next();
    expect(told.text).toMatch(/^Everyone has posted\nNight Shift · Morgue\n.*I lift the sheet/s);
    expect(told.text).not.toContain("pumps");

    desk.say("It is his brother.", told);
    expect((await desk.next()).text).toContain("Posted.");
    const reads = async (seat) => JSON.stringify(await wholeLog(seat)).includes("his brother");
    expect([await reads(vera), await reads(gleb.seat)]).toEqual([true, false]);
  });

  test("a whisper goes to its addressee alone, however long; a burst is gathered", async () => {
    const { gm, vera, chat } = await sitDown();
    const desk = await telegram.link(gm.client);
    const gleb = await gm.seatGuest("Gleb");
    await gleb.command({ type: "chat.say", text: "Aloud" });
    await whisper(gleb, vera, "🕯".repeat(5_000));
    expect((await chat.next()).text).toMatch(/^A whisper for you.*Gleb.*🕯…/su);

    await Promise.all(Array.from({ length: 30 }, (_, n) => whisper(gleb, vera, `Psst ${n}`)));
    const counted = () => chat.messages.slice(2).map(({ text }) => Number(/^\d+/.exec(text) ?? 1));
    await until("all of them", () => counted().reduce((sum, count) => sum + count, 0) === 30);
    expect(counted().length).toBeLessThan(10);

    await gleb.command({ type: "chat.say", text: "For the GM", audience: "gm" });
    expect((await desk.next()).text).toContain("For the GM");
  });

  test("nothing goes to someone at the page, until their tab is hidden", async () => {
    const { gm, vera, id, chat } = await sitDown();
    const desk = await telegram.link(gm.client);
    const page = await follow(vera);
    await until("presence", () => page.online.includes(vera.seatId));
    await askForCheck(gm, id);
    await expectNothingMore(desk, vera, gm);

    page.socket.emit("looking", false);
    await expectNothingMore(chat, gm, vera);
    // Any choice brings the second look forward.
    await vera.api.notice.choose.mutate({});
    expect((await chat.next()).text).toMatch(/^The GM asks for a roll/);
  });

  test("a nudge takes the place of the notice that was being held", async () => {
    const { gm, vera, id, chat } = await sitDown();
    const page = await follow(vera);
    await until("presence", () => page.online.includes(vera.seatId));
    await askForCheck(gm, id);
    await expectNothingMore(await telegram.link(gm.client), vera, gm);
    page.socket.emit("looking", false);
    await expectNothingMore(chat, gm, vera);
    await gm.command({ type: "wait.nudge", waitId: (await viewsOf(gm, "wait"))[0].id });
    expect((await chat.next()).text).toContain("The GM is waiting for you");
    await expectNothingMore(chat, gm, vera);
    await vera.api.notice.choose.mutate({});
    await expectNothingMore(chat, gm, vera);
  });

  test("muted topics and campaigns are dropped; quiet hours hold only what still waits", async () => {
    const { gm, vera, id, chat } = await sitDown();
    const desk = await telegram.link(gm.client);
    const choose = (choices) => vera.api.notice.choose.mutate(choices);
    await choose({ mutedTopics: ["post"] });
    await gm.command({ type: "post.await", characterIds: [id] });
    await expectNothingMore(chat, gm, vera);

    const other = await openTable(gm.client, "zone", "Cordon");
    const { token } = await other.api.invite.create.mutate({ campaignId: other.campaignId });
    const there = await vera.api.invite.accept.mutate({ token });
    await choose({ mutedCampaigns: [other.campaignId] });
    await whisper(other, there, "From the cordon");
    await expectNothingMore(chat, gm, vera);

    const minute = Math.floor(Date.now() / 60_000);
    await choose({
      quiet: { from: (minute - 60) % 1440, to: (minute + 60) % 1440, timeZone: "UTC" },
    });
    await gm.command({ type: "prompt.cancel", promptId: await askForCheck(gm, id) });
    await whisper(gm, vera, "In the night");
    await expectNothingMore(desk, vera, gm);
    await expectNothingMore(desk, vera, gm);
    expect(chat.messages).toHaveLength(3);
    await choose({ quiet: null });
    expect((await chat.next()).text).toContain("In the night");

    const refused = await refusalOf(
      choose({ quiet: { from: 0, to: 60, timeZone: "Mars/Olympus" } }),
    );
    expect(refused.message).toContain("Europe/Moscow");
  });

  test("a nudge and a reminder each tell a wait again, and only one of the three answers it", async () => {
    const { gm, id, chat } = await sitDown();
    await askForCheck(gm, id);
    const first = await chat.next();
    await gm.command({ type: "wait.nudge", waitId: (await viewsOf(gm, "wait"))[0].id });
    expect((await chat.next()).text).toContain("The GM is waiting for you");

    await gm.command({ type: "wait.limit", seconds: 6 });
    const reminded = await chat.next();
    expect(reminded.text).toContain("Your time is running out");
    await gm.command({ type: "wait.limit", seconds: null });
    expect((await chat.tap(first, "Roll")).show_alert).toBeUndefined();
    expect((await chat.tap(reminded, "Roll")).show_alert).toBe(true);
  });

  test("the GM lets a newcomer in with one tap", async () => {
    const gm = await openTable(server());
    const desk = await telegram.link(gm.client);
    const { token } = await gm.api.invite.create.mutate({
      campaignId: gm.campaignId,
      needsApproval: true,
    });
    const guest = new Client(server());
    await guest.signIn("guest", { name: "Gleb", invite: token });
    await guest.api.invite.accept.mutate({ token });

    const asked = await desk.next();
    expect(asked.text).toMatch(/^Gleb asks to join/);
    await desk.tap(asked, "Let in");
    expect((await guest.api.table.snapshot.query({ campaignId: gm.campaignId })).seat.name).toBe(
      "Gleb",
    );
  });

  test("a knock is let in with one tap; the browser that is then lost gets nothing, nor does a removed seat", async () => {
    const { gm, vera, id, chat } = await sitDown();
    const { campaignId } = gm;
    const desk = await telegram.link(gm.client);
    const { token } = await gm.api.invite.create.mutate({ campaignId });
    async function knock() {
      const browser = new Client(server());
      await browser.signIn("guest", { name: "Vera", invite: token });
      await browser.api.knock.start.mutate({ token, seatId: vera.seatId });
      return browser;
    }

    const tablet = await knock();
    const knocked = await desk.next();
    expect(knocked.text).toContain((await tablet.api.knock.status.query({ campaignId })).code);
    await desk.tap(knocked, "Let in");
    expect((await tablet.api.table.snapshot.query({ campaignId })).seat.id).toBe(vera.seatId);
    await telegram.link(tablet, chat);
    await askForCheck(gm, id);
    const asked = await chat.next();
    await expectNothingMore(chat, gm, vera);

    const phone = await knock();
    await desk.next();
    await gm.command({
      type: "seat.admit",
      knockId: (await viewsOf(gm, "knock"))[0].id,
      lost: true,
    });
    const fresh = await telegram.link(phone);
    const heard = chat.messages.length;
    await expectNothingMore(fresh, gm, vera);
    expect((await chat.tap(asked, "Roll")).text).toMatch(/Nothing was done/);
    expect(await viewsOf(gm, "prompt")).toHaveLength(1);
    expect(chat.messages).toHaveLength(heard);

    fresh.troubles.push({ status: 429, description: "Too Many Requests", retryAfter: 1 });
    await whisper(gm, vera, "Too late");
    await until("the refused try", () => fresh.troubles.length === 0);
    await gm.command({ type: "seat.remove", seatId: vera.seatId });
    const other = await openTable(gm.client);
    const invite = await other.api.invite.create.mutate({ campaignId: other.campaignId });
    await expectNothingMore(
      fresh,
      other,
      await phone.api.invite.accept.mutate({ token: invite.token }),
    );
  });

  test("a 429 is waited out, a 400 drops one notice, and a block or a sign-out unlinks", async () => {
    const { gm, vera, chat } = await sitDown();
    chat.troubles.push({
      status: 429,
      description: "Too Many Requests: retry after 2",
      retryAfter: 2,
    });
    await expectNothingMore(chat, gm, vera);
    expect(chat.attempts.at(-1) - chat.attempts.at(-2)).toBeGreaterThanOrEqual(2_000);

    chat.troubles.push({ status: 400, description: "Bad Request" });
    await whisper(gm, vera, "Refused");
    await until("the refusal", () => chat.troubles.length === 0);
    await expectNothingMore(chat, gm, vera);
    expect(chat.messages.at(-1).text).not.toContain("Refused");

    const linked = async () => (await vera.api.notice.settings.query()).telegram.linkedTo !== null;
    chat.blocked = true;
    await whisper(gm, vera, "Blocked");
    await until("the chat to be forgotten", async () => !(await linked()));

    await telegram.link(vera.client);
    await vera.api.account.signOutEverywhere.mutate({ stay: true });
    expect(await linked()).toBe(false);
  });
});
