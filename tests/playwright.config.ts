import { defineConfig } from "@playwright/test";
import { launchOptions } from "./support/chromium";

export default defineConfig({
  testMatch: "*.spec.ts",
  forbidOnly: Boolean(process.env.CI),
  // Tests spend much of their time waiting as a player would, so three share even two cores well.
  workers: 3,
  fullyParallel: true,
  reporter: "list",
  timeout: 90_000,
  expect: { timeout: 10_000 },
  use: { launchOptions, serviceWorkers: "block", actionTimeout: 15_000, locale: "en-GB" },
});
