import { defineConfig } from "@playwright/test";
import { findChromium } from "./scripts/programs.js";

export default defineConfig({
  testDir: "e2e",
  globalSetup: "./e2e/support/build.ts",
  reporter: "list",
  retries: 0,
  // One worker more than a small machine has cores, since tests spend much of their time waiting.
  workers: 3,
  forbidOnly: Boolean(process.env.CI),
  // The limit is generous, since some tests start several sites on a small, busy machine.
  timeout: 240_000,
  expect: { timeout: 15_000 },
  use: {
    locale: "en-GB",
    viewport: { width: 1280, height: 800 },
    actionTimeout: 20_000,
    screenshot: "only-on-failure",
    launchOptions: { executablePath: findChromium() },
  },
});
