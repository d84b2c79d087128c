// Stands in for sw.js under `trunk serve`. If a release was once served from the same address, its
// worker would go on showing that release; this one replaces it and then removes itself.
{
  const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

  const retire = async () => {
    await worker.registration.unregister();
    // Not awaited: a navigation waits for this worker to finish activating.
    for (const tab of await worker.clients.matchAll({ type: "window" })) tab.navigate(tab.url.split("#")[0]);
  };

  worker.addEventListener("install", () => worker.skipWaiting());
  worker.addEventListener("activate", (event) => event.waitUntil(retire()));
}
