import { launch } from "puppeteer-core";
import { type Engine, PHONE } from "./engine";

/** Debian's own Firefox, over WebDriver BiDi. */
export async function openFirefox(executablePath: string): Promise<Engine> {
  const browser = await launch({ browser: "firefox", executablePath, defaultViewport: PHONE });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    run: <Result>(body: string) => page.evaluate<[], () => Result>(`(() => {${body}})()`),
    async press(from, to = from) {
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      if (to !== from) await page.mouse.move(to.x, to.y, { steps: 4 });
      await page.mouse.up();
    },
    type: (text) => page.keyboard.type(text),
    screenshot: async () => Buffer.from(await page.screenshot()),
    close: () => browser.close(),
  };
}
