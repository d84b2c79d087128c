// Finds the Chrome or Chromium on this machine, so that Playwright needn't download one.
// Run as a program, it prints the path, or fails if there is none.
import { existsSync, realpathSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

const NAMES = ["google-chrome", "chromium", "chromium-browser"];
const SHELLS = ["chrome-headless-shell", "chromium-headless-shell"];
const OFF_PATH = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
];

/** @type {(names: string[]) => string[]} */
function onPath(names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name)));
}

/** @returns {string | undefined} */
export function findChrome() {
  return process.env.CHROME_BIN || [...onPath(NAMES), ...OFF_PATH].find((path) => existsSync(path));
}

/**
 * The headless shell is Chrome's engine without its windows and toolbars, which are slow to build
 * for every journey. Where there is none, Chrome itself serves.
 * @returns {string | undefined}
 */
export function findQuickestChrome() {
  return process.env.CHROME_BIN || (onPath(SHELLS).find((path) => existsSync(path)) ?? findChrome());
}

if (realpathSync(process.argv[1]) === fileURLToPath(import.meta.url)) {
  const chrome = findChrome();
  if (chrome) console.log(chrome);
  else process.exitCode = 1;
}
