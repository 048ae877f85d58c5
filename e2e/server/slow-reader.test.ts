import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { request } from "node:http";
import type { Socket } from "node:net";
import { expect, test } from "vitest";
import { follow } from "../support/follower";
import { runningServer } from "../support/running-server";
import { openTable, type Seat } from "../support/seats";
import { until } from "../support/until";

const server = runningServer();

/** A WebSocket by hand, as no client library lets a test stop reading. */
async function connectRaw({ client, campaignId }: Seat): Promise<Socket> {
  const upgrade = request(`${client.server.url}/socket.io/?EIO=4&transport=websocket`, {
    headers: {
      cookie: client.cookie,
      connection: "Upgrade",
      upgrade: "websocket",
      "sec-websocket-version": "13",
      "sec-websocket-key": randomBytes(16).toString("base64"),
    },
  }).end();
  const [, socket] = await once(upgrade, "upgrade");
  const handshake = Buffer.from(`40${JSON.stringify({ campaignId })}`);
  const header = Buffer.of(0x81, 0x80 | handshake.length, 0, 0, 0, 0);
  socket.write(Buffer.concat([header, handshake]));
  return socket.pause().on("error", () => undefined);
}

test("a client that stops reading is dropped, and the others miss nothing", async () => {
  const gm = await openTable(server());
  const vera = await gm.seatGuest("Vera");
  const desk = await follow(gm);
  const stuck = await connectRaw(vera);
  await until("her to be online", () => desk.online.includes(vera.seatId));

  // The kernel's own buffers take several megabytes before the server holds any.
  const post = { type: "chat.say", text: "我".repeat(20_000) };
  let sent = 0;
  while (desk.online.includes(vera.seatId) && sent < 400) {
    await desk.reaches(await gm.command(post));
    sent++;
  }
  stuck.destroy();

  expect(sent).toBeLessThan(400);
  expect(desk.snapshots).toHaveLength(1);
  expect(desk.frames).toHaveLength(sent);
});
