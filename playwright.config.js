import { availableParallelism } from "node:os";
import { defineConfig } from "@playwright/test";
import { findQuickestChrome } from "./tests/journeys/support/find-chrome.js";
import { siteUrl } from "./tests/journeys/support/server.js";

const port = Number(process.env.PARLOUR_PORT ?? 8137);
/** A journey spends much of its time waiting, so even two cores have room for three. */
const workers = Math.max(3, Math.floor(availableParallelism() / 2));
/** These sit out the app's own time limits, and so get a further worker. */
const PATIENT = "app/{hanging,moving,offline}.spec.js";

export default defineConfig({
  testDir: "tests/journeys",
  testMatch: "*.spec.js",
  outputDir: process.env.PARLOUR_RESULTS ?? "test-results",
  fullyParallel: true,
  workers: workers + 1,
  projects: [
    { name: "patient", testMatch: PATIENT, workers: 1 },
    { name: "busy", testIgnore: PATIENT, workers },
  ],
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
