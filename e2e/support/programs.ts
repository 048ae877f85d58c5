import { existsSync, readdirSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";

const POSTGRES_HOMES = ["/usr/lib/postgresql", "/opt/homebrew/opt", "/usr/local/opt"];
/** The headless shell comes first, as it draws no browser window around each page. */
const BROWSER_NAMES = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
];
const BROWSER_PATHS = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
];

export function findProgram(name: string, more: readonly string[] = []): string | undefined {
  const folders = [...(process.env.PATH ?? "").split(delimiter), ...more];
  return folders.map((folder) => join(folder, name)).find((path) => existsSync(path));
}

/** The folder of PostgreSQL's server programs, which most systems keep off the PATH. */
export function findPostgres(): string | undefined {
  const folders = POSTGRES_HOMES.filter((home) => existsSync(home)).flatMap((home) =>
    readdirSync(home)
      .reverse()
      .map((version) => join(home, version, "bin")),
  );
  const initdb = findProgram("initdb", folders);
  return initdb === undefined ? undefined : dirname(initdb);
}

/** The headless shell is quicker, but only a `whole` browser shows notifications. */
export function findBrowser({ whole = false } = {}): string | undefined {
  return [
    process.env.CHROME_PATH,
    ...BROWSER_NAMES.map((name) => findProgram(name)),
    ...BROWSER_PATHS,
  ]
    .filter((path) => path !== undefined)
    .find((path) => existsSync(path) && !(whole && /headless.shell/.test(path)));
}

export function findNginx(): string | undefined {
  return findProgram("nginx", ["/usr/sbin"]);
}

export function findFirefox(): string | undefined {
  return findProgram("firefox-esr");
}

export function findWebKit(): string | undefined {
  return findProgram("Xvfb") && findProgram("WebKitWebDriver");
}
