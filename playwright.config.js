import { availableParallelism } from "node:os";
import { defineConfig } from "@playwright/test";
import { findQuickestChrome } from "./tests/journeys/support/find-chrome.js";
import { siteUrl } from "./tests/journeys/support/server.js";

const port = Number(process.env.PARLOUR_PORT ?? 8137);

export default defineConfig({
  testDir: "tests/journeys",
  testMatch: "*.spec.js",
  outputDir: process.env.PARLOUR_RESULTS ?? "test-results",
  fullyParallel: true,
  // A journey spends much of its time waiting, so even two cores have room for three.
  workers: Math.max(3, Math.floor(availableParallelism() / 2)),
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  timeout: 60_000,
  expect: { timeout: 10_000 },
  use: {
    baseURL: siteUrl(port),
    launchOptions: { executablePath: findQuickestChrome() },
    // Drawing an ending's animations costs more than playing its round. The journeys of the games
    // and the table, and any that are about motion, turn it on with `WITH_MOTION`.
    contextOptions: { reducedMotion: "reduce" },
    // Otherwise every journey would download every flag. The offline journeys allow it.
    serviceWorkers: "block",
    screenshot: "only-on-failure",
  },
  webServer: { command: `node tests/journeys/support/server.js ${port}`, url: siteUrl(port) },
});
