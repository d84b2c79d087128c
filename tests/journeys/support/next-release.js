// A second release, to upgrade to. It is made from the built site, and differs from it as a real
// one would: in its version number, its wasm, its map, the names of its two folders, its build id,
// and the service worker's list of files.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { CHECKOUT, hostedFile } from "./server.js";

/** @typedef {Map<string, import("./server.js").File>} Site */

const VERSION = found(readFileSync(join(CHECKOUT, "Cargo.toml"), "utf8"), /^version = "(.+)"/m);

/** As long as this one, so that it can take its place in the wasm. 1.0.0 is followed by 2.1.1. */
export const NEXT_VERSION = VERSION.replace(/\d/g, (digit) => String((Number(digit) + 1) % 10));

/** A custom section called "next". Browsers skip it, but the file has another hash. */
const MARK = Buffer.from("\0\x05\x04next", "latin1");

/** @type {(text: string, pattern: RegExp) => string} */
function found(text, pattern) {
  const match = pattern.exec(text);
  if (!match) throw new Error(`The next release can't be made, because nothing matches ${pattern}.`);
  return match[1];
}

/** @type {(bytes: Buffer) => string} */
const integrity = (bytes) => `sha256-${createHash("sha256").update(bytes).digest("base64")}`;

/** @type {(name: string) => string} The same name with another fingerprint at its end. */
const renamed = (name) => name.slice(0, -12) + createHash("sha256").update(name).digest("hex").slice(0, 12);

/** @type {(text: string, swaps: [string, string][]) => string} */
const swapped = (text, swaps) => swaps.reduce((text, [old, next]) => text.replaceAll(old, next), text);

/** @type {(bytes: Buffer, swaps: [string, string][]) => Buffer} */
const withSwaps = (bytes, swaps) => Buffer.from(swapped(bytes.toString("latin1"), swaps), "latin1");

/** @type {(path: string, bytes: Buffer) => Buffer} */
function nextContent(path, bytes) {
  if (path.endsWith(".wasm")) return Buffer.concat([withSwaps(bytes, [[VERSION, NEXT_VERSION]]), MARK]);
  if (path.endsWith("/map.txt")) return Buffer.concat([bytes, Buffer.from("\n")]);
  return bytes;
}

/** @type {(release: Site) => Site} */
export function releaseAfter(release) {
  const page = String(release.get("index.html")?.bytes);
  const names = [/data-app="(.+?)\/"/, /data-assets="(.+?)\/"/, /data-build="(.+?)"/].map((pattern) => found(page, pattern));
  /** @type {[string, string][]} All that the page and the worker say differently. */
  const swaps = names.map((name) => [name, renamed(name)]);

  /** @type {Site} */
  const next = new Map();
  for (const [path, file] of release) {
    const bytes = nextContent(path, file.bytes);
    next.set(swapped(path, swaps), bytes === file.bytes ? file : hostedFile(path, bytes));
    if (bytes !== file.bytes) swaps.push([integrity(file.bytes), integrity(bytes)]);
  }
  for (const [path, { bytes }] of release) {
    if (path === "index.html" || path === "sw.js") next.set(path, hostedFile(path, withSwaps(bytes, swaps)));
  }
  return next;
}
