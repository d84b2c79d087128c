// What every benchmark runs on: the built sites, and Chrome acting as a slow phone.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { findChrome } from "../../tests/journeys/support/find-chrome.js";
import { CHECKOUT, DIST, Host, readSite } from "../../tests/journeys/support/server.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {import("@playwright/test").BrowserContext} Profile */

const NETWORK = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };
const CPU_SLOWDOWN = 4;

/** A browser that has just opened is still busy with its own work. */
const START_UP_MS = 2000;

export const CONDITIONS = "1.6 Mbit/s, 150 ms latency, CPU slowed four times";

export const hostParlour = () => new Host(readSite(DIST)).start();
export const hostBaseline = () => new Host(readSite(join(CHECKOUT, "bench/baseline/dist"))).start();

/**
 * Runs `work` in a browser that has never been used, with its caches on disk as a player's are.
 * @template T
 * @param {(profile: Profile) => Promise<T>} work
 * @returns {Promise<T>}
 */
export async function withNewProfile(work) {
  const folder = mkdtempSync(join(tmpdir(), "parlour-"));
  const profile = await chromium.launchPersistentContext(folder, {
    executablePath: findChrome(),
    viewport: { width: 360, height: 640 },
    isMobile: true,
    hasTouch: true,
  });
  try {
    return await work(profile);
  } finally {
    await profile.close();
    rmSync(folder, { recursive: true, maxRetries: 5 });
  }
}

/**
 * A new tab under CONDITIONS.
 * @param {Profile} profile
 * @returns {Promise<Page>}
 */
export async function openSlowTab(profile) {
  const page = await profile.newPage();
  await page.waitForTimeout(START_UP_MS);
  const session = await profile.newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", NETWORK);
  await session.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
  return page;
}
