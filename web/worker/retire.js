// Stands in for sw.js under `trunk serve`. If a release was once served from the same address, its
// worker would go on showing that release; this one replaces it and then removes itself.
{
  const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

  const retire = async () => {
    await worker.registration.unregister();
    for (const tab of await worker.clients.matchAll({ type: "window" })) {
      // With its hash the tab would only scroll. Not awaited, as loading waits for us to activate.
      tab.navigate(tab.url.split("#")[0]);
    }
  };

  worker.addEventListener("install", () => worker.skipWaiting());
  worker.addEventListener("activate", (event) => event.waitUntil(retire()));
}
