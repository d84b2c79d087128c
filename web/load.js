// Starts the app, and puts a plain message in its place whenever it can't run.
import { showNotice } from "./notices.js";

/** Long enough for the app to arrive over a poor mobile connection. */
const STALLED_AFTER_MS = 15000;

export function loadApp() {
  if ("tooOld" in document.documentElement.dataset) return;
  const app = /** @type {HTMLElement} */ (document.getElementById("app"));
  /** @type {Element | undefined} */
  let notice;
  let stopped = false;

  /** @param {"unsupported" | "too-old" | "failed" | "stalled" | "crashed"} name */
  const replaceApp = (name) => {
    // The first cause stands: a panic while starting also makes the loading fail.
    if (stopped) return;
    stopped = name !== "stalled";
    app.hidden = true;
    notice?.remove();
    notice = showNotice(name);
    // In a frame, the focus belongs to the page around it.
    if (window === top) notice.querySelector("button")?.focus();
  };

  if (typeof WebAssembly !== "object") {
    replaceApp("unsupported");
    return;
  }

  // The first paint goes in the very frame in which the app has something to show.
  new MutationObserver((_, observer) => {
    if (!app.firstElementChild) return;
    document.querySelector(".first-paint")?.remove();
    observer.disconnect();
  }).observe(app, { childList: true });

  const stall = setTimeout(() => replaceApp("stalled"), STALLED_AFTER_MS);
  addEventListener("parlour:ready", () => {
    clearTimeout(stall);
    if (stopped) return;
    notice?.remove();
    app.hidden = false;
  });

  addEventListener("parlour:failed", () => replaceApp("failed"));
  addEventListener("parlour:panic", () => replaceApp("crashed"));
  // A trap, such as running out of memory, stops the app without calling its panic hook.
  addEventListener("error", ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError) replaceApp("crashed");
  });

  import(`./${document.documentElement.dataset.app}app-main.js`)
    .then((glue) => glue.default({ module_or_path: window.parlour.wasm }))
    .then(window.parlour.linkMain)
    .catch(async (error) => {
      console.error(error);
      replaceApp((await isBeyondThisBrowser(error)) ? "too-old" : "failed");
    });
}

/**
 * Whether the browser refused a module that had arrived. What a network's sign-in page sends in its
 * place is refused too, but doesn't start as WebAssembly does.
 * @param {unknown} error
 * @returns {Promise<boolean>}
 */
async function isBeyondThisBrowser(error) {
  if (!(error instanceof WebAssembly.CompileError)) return false;
  const text = await window.parlour.wasm.then(({ url }) => fetch(url)).then((response) => response.text(), () => "");
  return text.startsWith("\0asm");
}
