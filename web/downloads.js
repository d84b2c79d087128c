// Every download of the app's files. What the player asks for stops whatever is being fetched in
// the background, which then starts again once the line is free.
//
// `<link rel="preload">` would be no use for the early ones: WebKit fetches such a file twice.

/** A download that hangs fails after this long, so that it holds up nothing for ever. */
const DOWNLOAD_PATIENCE_MS = 60_000;

/**
 * @typedef {object} Wanted
 * @property {string} address
 * @property {(address: string, signal: AbortSignal) => Promise<unknown>} get Fetches it and puts it to use.
 *
 * @typedef {{ result: Promise<unknown>, stop: AbortController, isHere: boolean, isAskedFor: boolean }} Download
 */

/** @type {Map<string, Download>} By address. One that fails or is stopped is forgotten. */
const downloads = new Map();

/** How often the background has been stopped. */
let interruptions = 0;

/** @type {(file: Wanted) => boolean} */
export const isHere = ({ address }) => downloads.get(address)?.isHere ?? false;

/**
 * For what the player is waiting for.
 * @param {Wanted[]} files
 * @returns {Promise<unknown[]>}
 */
export function fetchNow(files) {
  const asked = files.map(start);
  for (const download of asked) download.isAskedFor = true;
  if (!files.every(isHere)) stopBackground();
  return Promise.all(asked.map(({ result }) => result));
}

/** Waits until nothing that the player has asked for is on its way. */
export async function untilLineIsFree() {
  const awaited = () => [...downloads.values()].find(({ isAskedFor, isHere }) => isAskedFor && !isHere);
  for (let first = awaited(); first; first = awaited()) await first.result.catch(() => {});
}

/**
 * For what the player may want later. A file that fails is left until it is asked for.
 * @param {Wanted[]} files
 * @returns {Promise<boolean>} False if the player's asking cut it short.
 */
export async function fetchInBackground(files) {
  const before = interruptions;
  await Promise.allSettled(files.map((file) => start(file).result));
  return interruptions === before;
}

function stopBackground() {
  for (const { isAskedFor, isHere, stop } of downloads.values()) {
    if (isAskedFor || isHere) continue;
    stop.abort();
    interruptions++;
  }
}

/** @type {(file: Wanted) => Download} */
function start({ address, get }) {
  const known = downloads.get(address);
  if (known) return known;
  const stop = new AbortController();
  const download = { result: get(address, stop.signal), stop, isHere: false, isAskedFor: false };
  const forget = () => downloads.get(address) === download && downloads.delete(address);
  stop.signal.addEventListener("abort", forget);
  const patience = setTimeout(() => stop.abort(), DOWNLOAD_PATIENCE_MS);
  download.result.then(() => (download.isHere = true), forget).finally(() => clearTimeout(patience));
  downloads.set(address, download);
  return download;
}

/**
 * Rejects unless the host has the file. A page in its place is a network's sign-in page, or the
 * host's word for "not found".
 * @param {string} address
 * @param {AbortSignal} signal
 * @returns {Promise<Response>}
 */
export async function fetchOurs(address, signal) {
  const response = await fetch(address, { signal });
  if (!response.ok || response.headers.get("Content-Type")?.includes("html")) throw new Error(`${address} is missing`);
  return response;
}

/** @type {(address: string) => Wanted} */
export const textFile = (address) => ({ address, get: async (address, signal) => (await fetchOurs(address, signal)).text() });
