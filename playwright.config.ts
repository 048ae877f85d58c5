import { defineConfig } from "@playwright/test";
import { findBrowser } from "./e2e/support/programs";

export default defineConfig({
  testDir: "e2e",
  testMatch: "*.spec.ts",
  globalSetup: "./e2e/support/global-setup.ts",
  workers: 2,
  retries: 0,
  forbidOnly: true,
  timeout: 180_000,
  expect: { timeout: 10_000 },
  reporter: "list",
  use: {
    actionTimeout: 10_000,
    navigationTimeout: 30_000,
    launchOptions: {
      executablePath: findBrowser(),
      args: [
        "--host-resolver-rules=MAP table.test 127.0.0.1, MAP *.table.test 127.0.0.1",
        "--no-proxy-server",
        "--disable-gpu",
      ],
    },
  },
});
