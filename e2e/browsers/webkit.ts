import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { Builder } from "selenium-webdriver";
import { freePort } from "../support/ports";
import { type Engine, PHONE, type Spot } from "./engine";

/** Its toolbar keeps the window wider than a phone, so the page is narrowed within it. */
const NARROW = `
  if (!document.getElementById("narrow")) {
    const css = "html, dialog { width: ${PHONE.width}px !important; margin-left: 0 !important }";
    document.head.append(Object.assign(document.createElement("style"), { id: "narrow", textContent: css }));
  }`;

const whole = ({ x, y }: Spot): Spot => ({ x: Math.round(x), y: Math.round(y) });

/** WebKitGTK, which is Safari's engine. It cannot run headless, so it gets a display of its own. */
export async function openWebKit(driverPath: string): Promise<Engine> {
  const home = await mkdtemp(join(tmpdir(), "shirma-webkit-"));
  const display = spawn("Xvfb", ["-displayfd", "1", "-nolisten", "tcp"], { stdio: "pipe" });
  const [number] = await once(display.stdout, "data");
  const port = await freePort();
  const service = spawn(driverPath, [`--port=${port}`], {
    stdio: "ignore",
    env: {
      ...process.env,
      HOME: home,
      LANG: "C.UTF-8",
      DISPLAY: `:${String(number).trim()}`,
    },
  });
  const stop = async (): Promise<void> => {
    service.kill();
    display.kill();
    await rm(home, { recursive: true, force: true, maxRetries: 3 });
  };
  try {
    const url = `http://127.0.0.1:${port}`;
    await expect
      .poll(() =>
        fetch(`${url}/status`).then(
          ({ ok }) => ok,
          () => false,
        ),
      )
      .toBe(true);
    const driver = await new Builder()
      .usingServer(url)
      .withCapabilities({ browserName: "MiniBrowser" })
      .build();
    await driver.manage().window().setRect(PHONE);
    return {
      goto: (url) => driver.get(url),
      run: (body) => driver.executeScript(NARROW + body),
      press(from, to = from) {
        const pressed = driver
          .actions({ async: true })
          .move({ ...whole(from), duration: 0 })
          .press();
        return (to === from ? pressed : pressed.move(whole(to))).release().perform();
      },
      type: (text) => driver.switchTo().activeElement().sendKeys(text),
      screenshot: async () => Buffer.from(await driver.takeScreenshot(), "base64"),
      close: () => driver.quit().finally(stop),
    };
  } catch (error) {
    await stop();
    throw error;
  }
}
