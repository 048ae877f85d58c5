import { describe, expect, test } from "vitest";
import { askForCheck, viewsOf } from "../support/aquarius-play";
import { serverWithNotices, whisper } from "../support/called-tables";
import { Client, refusalOf } from "../support/client";
import { seatPlayer } from "../support/players";
import { startPushService } from "../support/push-service";
import { openTable } from "../support/seats";
import { until } from "../support/until";

describe("Web Push", () => {
  const { server, push } = serverWithNotices();

  async function sitDown() {
    const gm = await openTable(server());
    const { seat: vera, id } = await seatPlayer(gm, "Vera", "shooter");
    return { gm, vera, id, phone: await push().subscribe(vera.client) };
  }

  test("a signed, encrypted notice reaches each browser, and its button answers once", async () => {
    const { gm, vera, id, phone } = await sitDown();
    const laptop = await push().subscribe(vera.client);
    await askForCheck(gm, id);
    const shown = await phone.next();
    expect(shown).toMatchObject({
      title: "The GM asks for a roll: Agility",
      body: "Night Shift · Vera\nDifficulty 12",
      path: `/c/${gm.campaignId}`,
    });
    expect((await laptop.next()).tag).toBe(shown.tag);

    const tap = { noticeId: shown.noticeId, code: shown.actions[0].action };
    expect(await gm.api.notice.answer.mutate(tap)).toMatchObject({ done: false });
    await server().dice.next(Array(10).fill(6));
    const answered = await vera.api.notice.answer.mutate(tap);
    await server().dice.clear();
    expect(answered.lines.join("\n")).toMatch(/^✓ Roll.*Vera.*success/is);
    expect(await viewsOf(vera, "prompt")).toEqual([]);
    expect(await vera.api.notice.answer.mutate(tap)).toMatchObject({ done: false });
  });

  test("the longest whisper fits a push", async () => {
    const { gm, vera, phone } = await sitDown();
    await whisper(gm, vera, "\u0001я🕯".repeat(4_000));
    expect((await phone.next()).body).toMatch(/я🕯.*…$/su);
  });

  test("only a known service is subscribed to, and a redirect is not followed", async () => {
    const { gm, vera, phone } = await sitDown();
    const unknown = await startPushService();
    const elsewhere = await unknown.device(vera.client);
    const subscribe = (subscription) => refusalOf(vera.api.notice.subscribe.mutate(subscription));
    expect((await subscribe(elsewhere.subscription)).code).toBe("unknown-push-service");
    const keys = { ...phone.subscription.keys, p256dh: "B".repeat(87) };
    expect((await subscribe({ ...phone.subscription, keys })).message).toContain("P-256");

    phone.troubles.push({ status: 307, headers: { location: elsewhere.endpoint } });
    expect((await refusalOf(vera.api.notice.test.mutate({ by: "push" }))).code).toBe(
      "notice-not-taken",
    );
    await whisper(gm, vera, "Still here");
    expect((await phone.next()).body).toContain("Still here");
    expect(elsewhere.requests).toBe(0);
    unknown.close();
  });

  test("a failure is tried again, and 410 ends the subscription", async () => {
    const { gm, vera, phone } = await sitDown();
    phone.troubles.push({ status: 503, headers: { "retry-after": "1" } });
    await whisper(gm, vera, "Twice");
    await phone.next();
    expect(phone.requests).toBe(2);

    phone.troubles.push({ status: 410 });
    const laptop = await push().subscribe(vera.client);
    await whisper(gm, vera, "Gone");
    await until("the last request", () => phone.requests === 3);
    await laptop.next();
    await whisper(gm, vera, "After");
    await laptop.next();
    await vera.api.notice.test.mutate({ by: "push" });
    expect(phone.requests).toBe(3);
  });

  test("signing out ends a browser's notices, and signing the others out spares this one's", async () => {
    const { gm, vera, phone } = await sitDown();
    const { token } = await vera.api.account.linkDevice.mutate();
    const other = new Client(server());
    await other.signIn("device", { token });
    const laptop = await push().subscribe(other);
    await vera.api.account.signOutEverywhere.mutate({ stay: true });
    await vera.api.notice.test.mutate({ by: "push" });
    expect([phone.requests, laptop.requests]).toEqual([1, 0]);

    const desk = await push().subscribe(gm.client);
    const tablet = new Client(server());
    await tablet.signIn("device", { token: (await gm.api.account.linkDevice.mutate()).token });
    const { csrfToken } = await (await gm.client.fetch("/api/auth/csrf")).json();
    await gm.client.fetch("/api/auth/signout", {
      method: "POST",
      body: new URLSearchParams({ csrfToken }),
    });
    expect((await refusalOf(tablet.api.notice.test.mutate({ by: "push" }))).code).toBe(
      "notices-not-on",
    );
    expect(desk.requests).toBe(0);
  });

  test("a browser belongs to whoever subscribed in it last", async () => {
    const { gm, vera, phone } = await sitDown();
    await gm.api.notice.subscribe.mutate(phone.subscription);
    await whisper(gm, vera, "For Vera");
    await whisper(vera, gm, "For the GM");
    expect((await phone.next()).body).toContain("For the GM");
    expect((await refusalOf(vera.api.notice.test.mutate({ by: "push" }))).code).toBe(
      "notices-not-on",
    );
  });
});
