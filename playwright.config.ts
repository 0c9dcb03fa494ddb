import { defineConfig } from "playwright/test";
import { findBrowser } from "./bin/system/find-browser.mjs";

export default defineConfig({
  testDir: "e2e",
  testMatch: "**/*.spec.ts",
  globalSetup: "./e2e/support/global-setup.ts",
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  workers: 2,
  // Generous, since no test measures time, and each starts a server and a database of its own.
  timeout: 180_000,
  expect: { timeout: 20_000 },
  use: {
    locale: "en-US",
    timezoneId: "UTC",
    actionTimeout: 30_000,
    screenshot: "only-on-failure",
    launchOptions: { executablePath: await findBrowser() },
  },
});
