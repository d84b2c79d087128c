/**
 * Waits until the app has nothing left to do. On a busy machine Yew spreads its work over several
 * tasks, so this comes before any look that doesn't retry.
 * @type {(page: import("@playwright/test").Page) => Promise<void>}
 */
export function settle(page) {
  return page.evaluate(async () => {
    await new Promise((resolve) => setTimeout(resolve));
    await /** @type {any} */ (window).scheduler?.postTask(() => {}, { priority: "background" });
  });
}
