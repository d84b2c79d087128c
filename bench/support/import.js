// How long an import holds the page of a device that has many results stored.
import { classResults, store } from "../../tests/journeys/support/storage.js";
import { byId, RUNS } from "./play.js";
import { median } from "./report.js";
import { withNewProfile } from "./rig.js";

/** @typedef {import("./rig.js").Page} Page */

/** Runs in the page before its own code does. No browser's storage has room for 60,000 results. */
function useRoomyStorage() {
  const entries = new Map();
  /** @type {string[] | undefined} */
  let keys;
  const value = {
    key: (/** @type {number} */ index) => (keys ??= [...entries.keys()])[index] ?? null,
    getItem: (/** @type {string} */ key) => entries.get(key) ?? null,
    setItem: (/** @type {string} */ key, /** @type {string} */ text) => (entries.set(key, text), (keys = undefined)),
    removeItem: (/** @type {string} */ key) => (entries.delete(key), (keys = undefined)),
  };
  Object.defineProperty(window, "localStorage", { value });
}

/** From the file being picked to the frame after its message.
 * @type {(page: Page, file: Buffer) => Promise<number>} */
async function timeImport(page, file) {
  const watch = await page.evaluateHandle((feedback) => {
    let began = 0;
    addEventListener("change", () => (began = performance.now()), { capture: true, once: true });
    const time = new Promise((resolve) => {
      const said = new MutationObserver(() => requestAnimationFrame(() => resolve(performance.now() - began)));
      said.observe(/** @type {Element} */ (document.querySelector(feedback)), { childList: true, subtree: true });
    });
    return { time };
  }, byId("feedback"));
  await page.getByTestId("import").setInputFiles({ name: "progress.json", mimeType: "application/json", buffer: file });
  return watch.evaluate(({ time }) => time);
}

/** @type {(entries: Record<string, string>) => Buffer} */
function exportOf(entries) {
  const named = Object.entries(entries).map(([key, text]) => [key.split(":").slice(2).join(":"), text]);
  return Buffer.from(JSON.stringify({ format: "parlour-progress", version: 2, mindReader: "", entries: Object.fromEntries(named), rounds: [] }));
}

/**
 * Median times at full speed, for a file of one class and for a file of all the results.
 * @param {string} url
 * @param {number} results
 * @param {boolean} isRoomy
 * @returns {Promise<{ oneClass: number, all: number }>}
 */
export function importTimes(url, results, isRoomy) {
  return withNewProfile(async (profile) => {
    const [page, entries] = [await profile.newPage(), classResults(results)];
    if (isRoomy) await page.addInitScript(useRoomyStorage);
    await page.goto(`${url}#/stats`);
    await page.getByTestId("export").waitFor();
    await store(page, entries);
    const time = async (/** @type {Buffer} */ file) => {
      const times = [];
      for (let run = 0; run < RUNS; run++) times.push(await timeImport(page, file));
      return median(times);
    };
    return { oneClass: await time(exportOf(classResults(30))), all: await time(exportOf(entries)) };
  });
}
