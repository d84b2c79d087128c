// Finds the Chrome or Chromium on this machine, so that Playwright needn't download one.
// Run as a program, it prints the path, or fails if there is none.
import { existsSync, realpathSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

const NAMES = ["google-chrome", "chromium", "chromium-browser"];
const OFF_PATH = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
];

/** @returns {string | undefined} */
export function findChrome() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env.CHROME_BIN || [...onPath, ...OFF_PATH].find((path) => existsSync(path));
}

if (realpathSync(process.argv[1]) === fileURLToPath(import.meta.url)) {
  const chrome = findChrome();
  if (chrome) console.log(chrome);
  else process.exitCode = 1;
}
