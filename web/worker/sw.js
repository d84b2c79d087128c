// The service worker. Each build has a cache of its own, and takes charge only once that holds all
// but perhaps some flags, so a download that is cut off changes nothing. Open tabs play on with the
// build they loaded, whose cache is kept until they have gone.
//
// xtask puts the definition of BUILD (see build.d.ts) above this file.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = worker.registration.scope;
const PAGE = "index.html";

/** Other sites, and other copies of Parlour, may share this origin and its list of caches. */
const CACHE_PREFIX = `parlour:${new URL(SCOPE).pathname}:`;
const CACHE = CACHE_PREFIX + BUILD.id;

/** A name that carries a hash of its content means the same bytes in every build. */
const HASHED_NAME = /^(app|assets)-[0-9a-f]{12}[./]/;

/** A language's words. Only those that the player has chosen are kept. */
const LANGUAGE = /^app-[0-9a-f]{12}\/(.+)\.json$/;

/** One part's share of a language, for which the whole serves too. */
const WORDS_OF_A_PART = /^(app-[0-9a-f]{12}\/[^/]+)\/\w+\.json$/;

/** The games play without these. */
const OPTIONAL = /^assets-[0-9a-f]{12}\/(flags|pictures)\/|^icons\/|^NOTICES/;

/** A build takes charge after this long, even if some of those are still on their way. */
const OPTIONAL_WAIT_MS = 15_000;

/** A download that hangs would hold up every later try. */
const PATIENCE_MS = 60_000;

/** Leaves the page some connections for the flag or map it wants now. */
const PARALLEL_DOWNLOADS = 4;

/** A host that is between two deployments answers 404 too, but not for long. */
const SECOND_LOOK_MS = 8000;

/** What only this file and our page hold, of any build. */
const OUR_STAMP = /const BUILD=|data-build=/;

/** @type {(milliseconds: number) => Promise<void>} */
const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** @type {Promise<unknown>} The languages that pages have named while this worker is installing. */
let namedLanguages = Promise.resolve();

worker.addEventListener("install", (event) => {
  const filled = languagesKept()
    .then(addNeeded)
    .then(() => namedLanguages)
    .then(() => Promise.race([addOptional(), pause(OPTIONAL_WAIT_MS)]));
  event.waitUntil(filled.then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => {
  event.waitUntil(worker.clients.claim());
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(SCOPE)) return;
  const path = request.url.slice(SCOPE.length).split(/[?#]/)[0].replace(WORDS_OF_A_PART, "$1.json") || PAGE;
  if (HASHED_NAME.test(path) || BUILD.plain.includes(path)) {
    // Where storage has failed or been cleared, the network still has the file.
    const cached = findCached(path).catch(() => undefined);
    const fromHost = () => (LANGUAGE.test(path) ? fetchLanguage(request, path) : fetch(request));
    event.respondWith(cached.then((response) => response ?? fromHost()));
  }
});

// Each page says which build it runs and in which language. It is told which build a reload would
// give it, how the copy stands with that language, and whether the site has moved. While this worker
// is installing, a page names only its language.
worker.addEventListener("message", (event) => {
  const { build, language } = event.data;
  if (!build) return event.waitUntil((namedLanguages = namedLanguages.then(() => addLanguage(language))));

  const tell = (/** @type {object} */ news) => event.source?.postMessage({ build: BUILD.id, language, ...news });
  // Filling again fetches the flags that failed, and mends a cache that another site has deleted.
  const mend = async () => {
    await addNeeded([language]);
    tell({ copy: (await addOptional()) ? "ready" : "partial" });
    if (build === BUILD.id) await dropOldCaches();
  };
  tell({});
  event.waitUntil(mend().catch(() => tell({ copy: "waiting" })));
  // Without a network there is nothing to tell.
  event.waitUntil(hasMoved().then((hasMoved) => tell({ hasMoved }), () => {}));
});

/**
 * Once a host has a new build, it lacks the languages of the one before. A page of that one gets an
 * empty answer, which tells the app that the words are kept here and come with the update.
 * @param {Request} request
 * @param {string} path
 * @returns {Promise<Response>}
 */
async function fetchLanguage(request, path) {
  const response = await fetch(request).catch(() => undefined);
  // Some hosts answer with a page for whatever they lack.
  if (response?.ok && !response.headers.get("Content-Type")?.includes("html")) return response;
  const [, language = ""] = LANGUAGE.exec(path) ?? [];
  if (path in BUILD.hashed) {
    // The host may have a build that nobody has looked for yet.
    if (response) worker.registration.update().catch(() => {});
  } else if (await addLanguage(language)) {
    return new Response(null, { status: 204 });
  }
  return Response.error();
}

/**
 * Whether this file and the page are both gone, and stay gone. Rejects if the host is silent.
 * @returns {Promise<boolean>}
 */
async function hasMoved() {
  const areGone = async () => (await isGone("sw.js")) && isGone("./");
  return (await areGone()) && pause(SECOND_LOOK_MS).then(areGone);
}

/**
 * A redirect to another origin is never followed, and a browser hides where it leads. It is taken as
 * the host's own word, since a network's sign-in page can't answer for an HTTPS address.
 * @param {string} path
 * @returns {Promise<boolean>}
 */
async function isGone(path) {
  const ask = (/** @type {RequestRedirect} */ redirect) =>
    fetch(path, { redirect, mode: "same-origin", cache: "no-store", signal: AbortSignal.timeout(PATIENCE_MS) });
  const { type, status } = await ask("manual");
  if (type !== "opaqueredirect") return status === 404 || status === 410;
  // Within the origin it can be followed, and a sign-in page told from Parlour at its new path.
  const target = await ask("follow").catch(() => undefined);
  return !target || OUR_STAMP.test(await target.text());
}

/**
 * @param {string} path
 * @returns {Promise<Response | undefined>}
 */
async function findCached(path) {
  const names = HASHED_NAME.test(path) ? await ourCaches() : [CACHE];
  for (const cacheName of names) {
    const response = await caches.match(path, { cacheName, ignoreVary: true });
    if (response) return response;
  }
  return undefined;
}

/** @returns {Promise<string[]>} Their names, oldest first. */
async function ourCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));
}

/** @returns {Promise<string[]>} Those that earlier builds hold, so that an update works offline too. */
async function languagesKept() {
  const held = await Promise.all((await ourCaches()).map(async (name) => (await caches.open(name)).keys()));
  return held.flat().flatMap(({ url }) => LANGUAGE.exec(url.slice(SCOPE.length))?.[1] ?? []);
}

/**
 * Rejects unless the cache now holds all that the games need.
 * @param {string[]} languages
 */
async function addNeeded(languages) {
  const isNeeded = (/** @type {string} */ path) => {
    const [, language] = LANGUAGE.exec(path) ?? [];
    return language ? languages.includes(language) : !OPTIONAL.test(path);
  };
  if (!(await add(isNeeded))) throw new Error("A file that the games need couldn't be fetched");
}

/** @type {(language: string) => Promise<boolean>} */
const addLanguage = (language) => add((path) => LANGUAGE.exec(path)?.[1] === language);

const addOptional = () => add((path) => OPTIONAL.test(path));

/**
 * Adds whatever this build's cache lacks, so an interrupted download resumes where it stopped.
 * @param {(path: string) => boolean} isWanted
 * @returns {Promise<boolean>} Whether it now holds all of those.
 */
async function add(isWanted) {
  const cache = await caches.open(CACHE);
  const held = new Set((await cache.keys()).map(({ url }) => url));
  const paths = [...BUILD.plain, ...Object.keys(BUILD.hashed)].filter((path) => isWanted(path) && !held.has(SCOPE + path));
  let isWhole = true;
  const work = async () => {
    for (let path = paths.shift(); path; path = paths.shift()) {
      try {
        await cache.put(path, (await findCached(path)) ?? (await download(path)));
      } catch {
        isWhole = false;
      }
    }
  };
  await Promise.all(Array.from({ length: PARALLEL_DOWNLOADS }, work));
  return isWhole;
}

/**
 * Fetches one file, and rejects unless it is this build's.
 * @param {string} path
 * @returns {Promise<Response>}
 */
async function download(path) {
  const [integrity, signal] = [BUILD.hashed[path], AbortSignal.timeout(PATIENCE_MS)];
  if (integrity) {
    // The browser's cache saves fetching the wasm twice, but may also hold a stale 404.
    return fetch(path, { integrity, signal, priority: "low" }).catch(() => fetch(path, { integrity, signal, cache: "reload" }));
  }

  const response = await fetch(path, { signal, cache: "reload" });
  if (!response.ok) throw new Error(`${path} answered ${response.status}`);
  if (path !== PAGE) return response;

  // Some hosts add to a page, so it is known by its stamp and not by a hash.
  const html = await response.text();
  if (!html.includes(BUILD.id)) throw new Error("The host still serves another build's page");
  // A copy, because a browser refuses to navigate to a response that was redirected.
  return new Response(html, { headers: response.headers });
}

/** Called for a page of this build: if it is the only one open, nothing needs an older build. */
async function dropOldCaches() {
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  if (tabs.filter(({ url }) => url.startsWith(SCOPE)).length > 1) return;
  // A cache made after ours may be the next build's, still filling.
  const names = await ourCaches();
  const older = names.slice(0, Math.max(names.indexOf(CACHE), 0));
  await Promise.all(older.map((name) => caches.delete(name)));
}
