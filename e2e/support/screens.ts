import type { Browser, BrowserContext, BrowserContextOptions, Page } from "@playwright/test";
import type { Client } from "./client";
import { Seat } from "./seats";
import type { TestServer } from "./server";

export type Locale = "en" | "ru";

const DESK: BrowserContextOptions = { viewport: { width: 1440, height: 900 } };
const PHONE: BrowserContextOptions = {
  viewport: { width: 360, height: 740 },
  isMobile: true,
  hasTouch: true,
};

/** Chromium logs a refusal, or a server that is down on purpose, as an error of its own. */
const NETWORK_NOISE =
  /^(Failed to load resource: (net::|the server responded with a status of (4\d\d|503))|WebSocket connection to)/;

/** Until React has taken a page over, a click on it does nothing. */
export async function hydrated(page: Page): Promise<void> {
  await page.waitForFunction(() =>
    Object.keys(document.querySelector("main") ?? {}).some((key) => key.startsWith("__reactFiber")),
  );
}

/** Opens pages, each as a separate person's device, and collects what goes wrong on them. */
export class Screens {
  readonly faults: string[] = [];
  private readonly contexts: BrowserContext[] = [];
  private readonly clicks = new Map<BrowserContext, number>();

  constructor(
    private readonly browser: Browser,
    private readonly server: TestServer,
  ) {}

  /** A seat opens at its table and a client at the home page; a stranger's page is left blank. */
  desk(who?: Seat | Client, locale: Locale = "en", more?: BrowserContextOptions): Promise<Page> {
    return this.open({ ...DESK, ...more }, who, locale);
  }

  phone(who?: Seat | Client, locale: Locale = "en", more?: BrowserContextOptions): Promise<Page> {
    return this.open({ ...PHONE, ...more }, who, locale);
  }

  /** How many times the person tapped or clicked while `job` ran. */
  async taps(page: Page, job: () => Promise<unknown>): Promise<number> {
    const count = (): number => this.clicks.get(page.context()) ?? 0;
    const before = count();
    await job();
    // A round trip, so that the last tap has been reported.
    await page.evaluate(() => undefined);
    return count() - before;
  }

  pages(): Page[] {
    return this.contexts.flatMap((context) => context.pages());
  }

  async close(): Promise<void> {
    await Promise.all(this.contexts.map((context) => context.close()));
  }

  private async open(
    device: BrowserContextOptions,
    who: Seat | Client | undefined,
    locale: Locale,
  ): Promise<Page> {
    const { origin } = this.server;
    const context = await this.browser.newContext({
      baseURL: origin,
      locale: locale === "ru" ? "ru-RU" : "en-GB",
      colorScheme: "dark",
      reducedMotion: "reduce",
      ...device,
    });
    this.contexts.push(context);
    context.on("weberror", (fault) => this.faults.push(String(fault.error().stack)));
    context.on("console", (message) => {
      const text = message.text();
      if (message.type() === "error" && !NETWORK_NOISE.test(text)) this.faults.push(text);
    });
    await context.exposeFunction("reportTap", () => {
      this.clicks.set(context, (this.clicks.get(context) ?? 0) + 1);
    });
    await context.addInitScript(`addEventListener("pointerdown", () => reportTap(), true)`);

    const page = await context.newPage();
    if (who === undefined) return page;
    const { cookies } = who instanceof Seat ? who.client : who;
    await context.addCookies([...cookies].map(([name, value]) => ({ name, value, url: origin })));
    await page.goto(who instanceof Seat ? `/c/${who.campaignId}` : "/");
    return page;
  }
}
