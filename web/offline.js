// The page's half of working offline; sw.js is the other half.
import { showNotice } from "./notices.js";

/** Installs the service worker, and offers a reload whenever it holds another build. */
export async function workOffline() {
  const { build } = document.documentElement.dataset;
  // `trunk serve` stamps no build: a developer must always get the files just compiled.
  if (!build) return;

  try {
    const workers = navigator.serviceWorker;
    offerUpdates(workers, build);
    const registration = await workers.register("sw.js", { updateViaCache: "none" });
    const checkForUpdate = () => {
      // Offline, the check fails, and the next one makes up for it.
      if (!document.hidden) registration.update().catch(() => {});
    };
    checkForUpdate();
    // An installed app may stay open for weeks, and never navigate.
    document.addEventListener("visibilitychange", checkForUpdate);
    addEventListener("online", checkForUpdate);
  } catch {
    // Plain HTTP and blocked storage allow no service worker. The games play without one.
  }
}

/**
 * Compares builds with each worker that takes charge of this page.
 * @param {ServiceWorkerContainer} workers
 * @param {string} build
 */
function offerUpdates(workers, build) {
  /** @type {Element | undefined} */
  let offer;
  workers.onmessage = ({ data }) => {
    offer?.remove();
    if (data.build !== build) offer = showNotice("update");
  };
  const introduce = () => workers.controller?.postMessage({ build });
  workers.addEventListener("controllerchange", introduce);
  introduce();
}
