import { expect, openTable, test } from "./support/fixtures";
import { seatPlayer } from "./support/players";
import { button, choose, live, tab } from "./support/table-page";

/** Stands in for a phone that refuses the wake lock until it is tapped, and notes what it is asked. */
function standIns() {
  const asked = [];
  let [tapped, lock] = [false, null];
  addEventListener("click", () => (tapped = true), true);
  async function request() {
    if (!tapped) throw new DOMException("No tap yet", "NotAllowedError");
    asked.push("wake");
    lock = { released: false, release: async () => asked.push("sleep") };
    return lock;
  }
  Object.defineProperty(navigator, "wakeLock", { value: { request } });
  navigator.vibrate = () => asked.push("buzz") > 0;
  OscillatorNode.prototype.start = () => asked.push("tone");
  OscillatorNode.prototype.stop = () => undefined;
  Object.assign(window, {
    asked,
    comeBack() {
      lock.released = true;
      document.dispatchEvent(new Event("visibilitychange"));
    },
  });
}

test("a phone stays awake at the table, and sounds and vibrates when it is wanted", async ({
  server,
  screens,
}) => {
  const gm = await openTable(server, "zone");
  const vera = await seatPlayer(gm, "Vera");
  const phone = await screens.phone(vera.seat);
  await phone.addInitScript(standIns);
  await phone.reload();
  await live(phone);
  const asks = async (...expected) => {
    await expect.poll(() => phone.evaluate("asked")).toEqual(expected);
    await phone.evaluate("asked.length = 0");
  };
  const request = () =>
    gm.command({ type: "check.request", characterIds: [vera.id], test: "agility" });

  await tab(phone, "Sheet").tap();
  await tab(phone, "Now").tap();
  await asks("wake");
  await phone.evaluate("comeBack()");
  await asks("wake");

  await request();
  await expect(phone).toHaveTitle(/^\(1\)/);
  await asks();

  await choose(phone, "Sound and vibration", "Menu");
  await phone.getByLabel("Play a sound").check();
  await phone.getByLabel("Vibrate").check();
  await button(phone, "Close").tap();
  await asks("tone", "tone", "buzz");
  await request();
  await asks("tone", "tone", "buzz");

  await choose(phone, "Rules", "Menu");
  await asks("sleep");
});

test("every tab reloads for a new release, but not in a loop", async ({ server, screens }) => {
  const gm = await openTable(server);
  const first = await live(screens.desk(gm));
  const context = first.context();
  const sockets = [];
  let upgraded = false;
  await context.routeWebSocket(/socket\.io/, (socket) => {
    sockets.push(socket);
    const upstream = socket.connectToServer();
    // A new release knows none of the old one's histories.
    socket.onMessage((message) => {
      upstream.send(upgraded ? String(message).replace(/"history":"/, '"history":"old') : message);
    });
    upstream.onMessage((message) => {
      socket.send(upgraded ? String(message).replace(/"release":"/, '"release":"new') : message);
    });
  });
  const tabs = [first, await context.newPage()];
  const loads = [0, 0];
  for (const [index, page] of tabs.entries()) {
    await page.goto(`/c/${gm.campaignId}/rules`);
    await live(page);
    page.on("domcontentloaded", () => loads[index]++);
  }

  upgraded = true;
  await Promise.all(sockets.splice(0).map((socket) => socket.close()));
  await expect.poll(() => loads).toEqual([1, 1]);
  for (const page of tabs) await live(page);
  await gm.command({ type: "character.add", templateId: "guard" });
  for (const page of tabs) await expect(button(page, /^Undo.*Guard/)).toBeVisible();
  expect(loads).toEqual([1, 1]);
});
