import { defineConfig } from "@playwright/test";
import tests from "../../playwright.config";

/** The browser tests' harness, used to photograph the product for the README. */
export default defineConfig({
  ...tests,
  testDir: ".",
  testMatch: "readme.ts",
  globalSetup: "../support/global-setup.ts",
  outputDir: "../../test-results",
});
