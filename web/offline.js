// The page's half of working offline; sw.js is the other half.
import { showNotice } from "./notices.js";

/** Each wait is twice the last. After these, only a returning connection or player tries again. */
const FIRST_RETRY_MS = 2000;
const MOST_RETRIES = 8;

/** Installs the service worker, and offers a reload whenever it holds another build. */
export function workOffline() {
  const { build } = document.documentElement.dataset;
  try {
    // `trunk serve` stamps no build: a developer must always get the files just compiled.
    if (build && navigator.serviceWorker) return keepCopy(navigator.serviceWorker, build);
  } catch {
    // A sandbox may refuse even a look at it. The games play without one.
  }
  tellApp("unavailable");
}

/** The one that the next start will want, which is not the page's while its words are missing. */
const keptLanguage = () => document.documentElement.dataset.language;

/**
 * Tells a worker what this page runs.
 * @param {string} build
 */
const greeting = (build) => ({ build, language: keptLanguage() });

/**
 * Says how the offline copy stands, for the settings to show.
 * @param {"waiting" | "partial" | "ready" | "unavailable"} state
 */
function tellApp(state) {
  document.documentElement.dataset.offline = state;
  dispatchEvent(new Event("parlour:offline"));
}

/**
 * Keeps asking until the copy is whole. Each try fetches only what is still missing.
 * @param {ServiceWorkerContainer} workers
 * @param {string} build
 */
function keepCopy(workers, build) {
  let retry = 0;
  let hasMoved = false;
  /** @type {ServiceWorkerRegistration | undefined} */
  let registration;
  // The tab may close before the first copy is made, so its worker is told the language at once.
  const nameLanguage = () => registration?.installing?.postMessage({ language: keptLanguage() });
  const attempt = async (retries = 0) => {
    clearTimeout(retry);
    if (retries < MOST_RETRIES) retry = setTimeout(attempt, FIRST_RETRY_MS * 2 ** retries, retries + 1);
    workers.controller?.postMessage(greeting(build));
    nameLanguage();
    try {
      // A first install that failed leaves no registration to update.
      registration = await workers.register("sw.js", { updateViaCache: "none" });
      nameLanguage();
      if (registration.active) await registration.update();
      // A forced reload passes the worker by, but it is there for the next visit.
      if (!workers.controller) registration.active?.postMessage(greeting(build));
    } catch (error) {
      if (error instanceof DOMException && error.name === "SecurityError") settle("unavailable");
    }
  };
  const settle = (/** @type {"ready" | "unavailable"} */ state) => {
    clearTimeout(retry);
    tellApp(state);
  };

  tellApp("waiting");
  offerUpdates(workers, build);
  workers.addEventListener("message", ({ data }) => {
    if (data.copy && data.language === keptLanguage()) (data.copy === "ready" ? settle : tellApp)(data.copy);
    // Only a change is passed on, so that a notice which was closed stays closed.
    if (data.hasMoved === !hasMoved) {
      hasMoved = document.documentElement.toggleAttribute("data-moved", data.hasMoved);
      dispatchEvent(new Event("parlour:offline"));
    }
  });
  const attemptIfSeen = () => document.hidden || attempt();
  // An installed app may stay open for weeks, and never navigate.
  document.addEventListener("visibilitychange", attemptIfSeen);
  addEventListener("online", attemptIfSeen);
  addEventListener("parlour:language", () => {
    tellApp("waiting");
    attempt();
  });
  attempt();
}

/**
 * Compares builds with each worker that takes charge of this page.
 * @param {ServiceWorkerContainer} workers
 * @param {string} build
 */
function offerUpdates(workers, build) {
  /** @type {Element | undefined} */
  let offer;
  let offered = build;
  const showOffer = () => {
    offer?.remove();
    if (offered !== build) offer = showNotice("update");
  };
  workers.onmessage = ({ data }) => {
    // "Later" holds until there is yet another.
    if (data.build === offered) return;
    offered = data.build;
    showOffer();
  };
  // The offer follows the language, and one that was just picked may come only with the update.
  addEventListener("parlour:language", showOffer);
  workers.addEventListener("controllerchange", () => workers.controller?.postMessage(greeting(build)));
}
