import { setTimeout as sleep } from "node:timers/promises";
import { chromium, type Page } from "@playwright/test";
import { freePort } from "@/e2e/support/ports";
import { hydrated, Screens } from "@/e2e/support/screens";
import { openTable, type Seat } from "@/e2e/support/seats";
import config from "@/playwright.config";
import { openSocket } from "./audience";
import type { Row } from "./figures";
import { proseWriter } from "./prose";
import type { Rig } from "./rig";
import { SlowLink } from "./slow-link";
import { stockLibrary, threeYears } from "./three-years";

const PATIENCE = { timeout: 60_000 };
/** Longer than two round trips, so that what is still to come has been asked for. */
const QUIET_MS = 1500;

interface Trip {
  received: number;
  sent: number;
  seconds: number;
}

/** The time until `task` is done, and the bytes until the link has then fallen quiet. */
async function trip(link: SlowLink, task: () => Promise<unknown>): Promise<Trip> {
  const [{ received, sent }, start] = [link, performance.now()];
  await task();
  const seconds = (performance.now() - start) / 1000;
  for (let last = -1; link.received !== last; await sleep(QUIET_MS)) last = link.received;
  return { received: link.received - received, sent: link.sent - sent, seconds };
}

function row(measure: string, { received, sent, seconds }: Trip, kb?: number, s?: number): Row {
  const [down, up] = [received, sent].map((bytes) => (bytes / 1000).toFixed(1));
  const figure = `${down} KB received, ${up} KB sent; ${seconds.toFixed(1)} s`;
  if (kb === undefined) return { measure, figure, target: { text: "connects", met: true } };
  const text = `under ${kb} KB${s === undefined ? "" : `, and ${s} s`}`;
  return {
    measure,
    figure,
    target: { text, met: received < kb * 1000 && seconds < (s ?? Infinity) },
  };
}

async function linked(page: Page, link: "live" | "offline"): Promise<void> {
  await page.waitForFunction(
    (state) => document.querySelector(`[data-link=${state}]`),
    link,
    PATIENCE,
  );
}

async function openAt(page: Page, { campaignId }: Seat): Promise<void> {
  await page.goto(`/c/${campaignId}`, { waitUntil: "commit" });
  await linked(page, "live");
}

async function wake(page: Page, link: SlowLink): Promise<void> {
  link.cut();
  await linked(page, "offline");
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await linked(page, "live");
}

/** From the invite to the list of ready-made characters, with a name that takes no time to type. */
async function join(page: Page, token: string, character: string | undefined): Promise<void> {
  await page.goto(`/join/${token}`, { waitUntil: "commit" });
  await hydrated(page);
  await page.getByRole("textbox").fill("Вера");
  await page.keyboard.press("Enter");
  await linked(page, "live");
  await page.waitForFunction((name) => document.body.innerText.includes(String(name)), character);
}

/** A Russian phone on a slow link. The bytes are the same on either database. */
export async function phone(rig: Rig): Promise<Row[]> {
  if (rig.database !== "postgres") return [];
  const server = await rig.server();
  const { gm, player } = await threeYears(server);
  const [link, port] = [new SlowLink(), await freePort()];
  await link.open(port, Number(server.env.PORT));
  const browser = await chromium.launch(config.use?.launchOptions);
  const screens = new Screens(browser, server);
  const slow = { baseURL: `http://table.test:${port}` };
  try {
    const page = await screens.phone(player, "ru", slow);
    await trip(link, () => linked(page, "live"));
    const woken = await trip(link, () => wake(page, link));
    await page.goto("about:blank");
    link.cut();
    const reopened = await trip(link, () => openAt(page, player));
    await page.close();

    const { campaignId } = await openTable(gm.client);
    const { token } = await gm.api.invite.create.mutate({ campaignId });
    const templates = await gm.api.table.templates.query({ campaignId });
    const stranger = await screens.phone(undefined, "ru", slow);
    const character = templates.find(({ npc }) => !npc)?.name.ru;
    const joined = await trip(link, () => join(stranger, token, character));
    await stranger.close();

    await stockLibrary(gm, 1800, proseWriter());
    const desk = await screens.desk(undefined, "ru", slow);
    const cookies = [...gm.client.cookies].map(([name, value]) => ({
      name,
      value,
      url: slow.baseURL,
    }));
    await desk.context().addCookies(cookies);
    const seated = await trip(link, () => openAt(desk, gm));
    await desk.close();
    const whole = await trip(link, async () => {
      const options = {
        auth: { campaignId: gm.campaignId },
        extraHeaders: { cookie: gm.client.cookie },
      };
      (await openSocket(`http://127.0.0.1:${port}`, "snapshot", options)).close();
    });
    return [
      row("A phone wakes, and nothing has changed", woken, 2),
      row("It reopens the table", reopened, 60, 3),
      row("It joins a new campaign", joined, 350, 9),
      row("A GM with 2,000 characters opens the desk for the first time", seated),
      row("That GM's script gets a whole snapshot over the socket", whole),
    ];
  } finally {
    await browser.close();
    link.close();
  }
}
