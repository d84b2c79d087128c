// For journeys that deploy, or cut the network: each gets a host of its own, and a service worker.
import { expect as baseExpect, test as base } from "@playwright/test";
import { releaseAfter } from "./next-release.js";
import { DIST, Host, hostedFile, readSite } from "./server.js";

/** Much of what these journeys wait for follows a download of the whole app. */
export const expect = baseExpect.configure({ timeout: 60_000 });

/** Long enough for a restarted worker to answer what a page asks of it while loading. */
const IDLE_MS = 5000;

/** The worker's entry for any flag or picture, but for the flags whose codes begin with I. */
const SPARE_PICTURE = /"assets-\w+\/(flags\/[^i]|pictures\/)[^"]+":"[^"]+",/g;

/** The same site with a worker that copies only a few flags, since copying all takes seconds. */
function withFewFlags(site) {
  const worker = String(site.get("sw.js").bytes).replace(SPARE_PICTURE, "");
  return new Map(site).set("sw.js", hostedFile("sw.js", Buffer.from(worker)));
}

/* eslint no-empty-pattern: off -- Playwright reads a fixture's needs from its first parameter. */
export const test = base.extend({
  serviceWorkers: "allow",
  wholeRelease: [({}, use) => use(readSite(DIST)), { scope: "worker" }],
  release: [({ wholeRelease }, use) => use(withFewFlags(wholeRelease)), { scope: "worker" }],
  nextRelease: [({ release }, use) => use(releaseAfter(release)), { scope: "worker" }],
  host: async ({ release }, use, testInfo) => {
    testInfo.slow();
    const host = await new Host(release).start();
    await use(host);
    host.stop();
  },
});

/** Opens Hangman afresh, and waits until it is playable. */
export async function visit(page, host) {
  await page.goto("about:blank");
  await page.goto(`${host.url}#/hangman`);
  await expect(page.getByTestId("key-a")).toBeVisible();
}

/** Visits, and stays until the service worker has the whole site. */
export async function install(page, host) {
  await visit(page, host);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  // Sees out the page's first check for updates, which the browser would merge with a later one.
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
}

/**
 * Chromium stops the old worker to let an update take charge. If a request restarts it just then,
 * the update waits until it has been idle for 30 seconds, which under a debugger never counts. So
 * this stops such a worker again. One that Chromium never found idle is left to fail the journey.
 */
export async function stopRestartedWorkers(page) {
  const session = await page.context().newCDPSession(page);
  const statuses = new Map();
  const isUpdateWaiting = () => [...statuses.values()].includes("installed");
  const stop = (versionId) => session.send("ServiceWorker.stopWorker", { versionId }).catch(() => {});
  session.on("ServiceWorker.workerVersionUpdated", ({ versions }) => {
    for (const { versionId, status, runningStatus } of versions) {
      statuses.set(versionId, status);
      if (status === "activated" && runningStatus === "stopped" && isUpdateWaiting()) {
        setTimeout(() => statuses.get(versionId) === "activated" && stop(versionId), IDLE_MS);
      }
    }
  });
  await session.send("ServiceWorker.enable");
}

/** Also empties the browser's own cache, which would otherwise hide a gap in ours. */
export async function cutNetwork(page, host) {
  host.drops = () => true;
  const session = await page.context().newCDPSession(page);
  await session.send("Network.clearBrowserCache");
}

/** The map, flags and pictures that a release's worker copies. */
export const copiedAssets = (release) => String(release.get("sw.js").bytes).match(/(?<=")assets-[^"]+(?=":)/g);

/** Those of them that the page can't fetch from its own assets folder. */
export function missingAssets(page, release) {
  const paths = copiedAssets(release);
  expect(paths.length).toBeGreaterThan(1);
  return page.evaluate(async (paths) => {
    const missing = [];
    for (const path of paths) {
      const ours = path.startsWith(document.documentElement.dataset.assets);
      const response = await fetch(path).catch(() => undefined);
      if (!ours || !response?.ok) missing.push(path);
    }
    return missing;
  }, paths);
}

export const cacheNames = (page) => page.evaluate(() => caches.keys());
