// A static host that behaves as GitHub Pages does: a sub-path, gzip, a ten-minute cache, and a 404
// for anything missing. Run as a program, it serves the built site on the port given.
import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

export const CHECKOUT = fileURLToPath(new URL("../../..", import.meta.url));
export const DIST = resolve(CHECKOUT, process.env.PARLOUR_DIST ?? "dist");

const SUB_PATH = "/games/parlour/";

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/** @typedef {{ bytes: Buffer, gzipped: Buffer, type: string, etag: string }} File */

/** @type {(port: number) => string} */
export const siteUrl = (port) => `http://127.0.0.1:${port}${SUB_PATH}`;

/** @type {(path: string, bytes: Buffer) => File} */
export const hostedFile = (path, bytes) => ({
  bytes,
  gzipped: gzipSync(bytes),
  type: TYPES[extname(path)] ?? "application/octet-stream",
  etag: `"${createHash("sha256").update(bytes).digest("hex")}"`,
});

/**
 * Every file of a built site, by its path within it.
 * @param {string} folder
 * @returns {Map<string, File>}
 */
export function readSite(folder) {
  if (!existsSync(join(folder, "index.html"))) {
    throw new Error(`There is no site in ${folder}: run scripts/build first.`);
  }
  const site = new Map();
  for (const path of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
    if (statSync(join(folder, path)).isDirectory()) continue;
    site.set(path.replaceAll(sep, "/"), hostedFile(path, readFileSync(join(folder, path))));
  }
  return site;
}

export class Host {
  /** @type {{ path: string, bytes: number }[]} What has been sent, in order. */
  sent = [];

  /** @type {(path: string) => boolean} Picks the requests whose connection is cut. */
  drops = () => false;

  /** @type {(path: string) => boolean} Picks the requests that are never answered. */
  hangs = () => false;

  /** @type {(path: string) => { status: number, to?: string } | undefined} Answers in a file's place. */
  diverts = () => undefined;

  url = "";

  #server = createServer((request, response) => this.#answer(request, response));

  /** @param {Map<string, File>} site Assigning another to `site` deploys it. */
  constructor(site) {
    this.site = site;
  }

  /** @param {number} port By default, any that is free. */
  async start(port = 0) {
    await once(this.#server.listen(port, "127.0.0.1"), "listening");
    const address = /** @type {import("node:net").AddressInfo} */ (this.#server.address());
    this.url = siteUrl(address.port);
    return this;
  }

  stop() {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  /**
   * @param {import("node:http").IncomingMessage} request
   * @param {import("node:http").ServerResponse} response
   */
  #answer(request, response) {
    const { pathname } = new URL(request.url ?? "/", this.url);
    const path = pathname.slice(SUB_PATH.length) || "index.html";
    const file = pathname.startsWith(SUB_PATH) ? this.site.get(path) : undefined;
    if (this.drops(path)) return response.destroy();
    if (this.hangs(path)) return undefined;
    const { status, to } = this.diverts(path) ?? {};
    if (status) return response.writeHead(status, { "Content-Type": "text/html", ...(to && { Location: to }) }).end("<h1>Hello</h1>");
    if (!file) return response.writeHead(404, { "Content-Type": "text/plain" }).end("Not found");

    const caching = { "Cache-Control": "max-age=600", ETag: file.etag, Vary: "Accept-Encoding" };
    if (request.headers["if-none-match"] === file.etag) return response.writeHead(304, caching).end();

    this.sent.push({ path, bytes: file.gzipped.length });
    const content = { "Content-Type": file.type, "Content-Encoding": "gzip" };
    return response.writeHead(200, { ...caching, ...content }).end(file.gzipped);
  }
}

if (realpathSync(process.argv[1]) === fileURLToPath(import.meta.url)) {
  const host = await new Host(readSite(DIST)).start(Number(process.argv[2] ?? 0));
  console.log(`Serving ${DIST} at ${host.url}`);
}
