import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { chromium } from "@playwright/test";
import { findBrowser, findProgram } from "@/e2e/support/programs";

const DEBIAN_INSTALL =
  "apt-get update -qq && apt-get install -y -qq --no-install-recommends chromium";

function hasBrowser(): boolean {
  return findBrowser() !== undefined || existsSync(chromium.executablePath());
}

function run(command: string): void {
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  spawnSync(command, { shell: true, stdio: "inherit", env });
}

if (!hasBrowser() && findProgram("apt-get") !== undefined) {
  console.log("No Chrome or Chromium was found: getting Debian's package…");
  run(process.getuid?.() === 0 ? DEBIAN_INSTALL : `sudo -n sh -c "${DEBIAN_INSTALL}"`);
}
if (!hasBrowser()) {
  console.log("No Chrome or Chromium was found: getting Playwright's…");
  run("npx playwright install chromium");
}
if (!hasBrowser()) {
  console.error(
    "The browser tests need Chrome or Chromium: install one, or set CHROME_PATH to it.",
  );
  process.exit(1);
}
