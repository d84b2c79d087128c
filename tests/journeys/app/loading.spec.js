import { expect, test } from "@playwright/test";
import { axeViolations } from "../support/axe.js";
import { blockStorage, FIRST_RELEASE_DARK_THEME, storeBeforeLoading } from "../support/storage.js";
import { SITE } from "../support/site.js";

const WASM = "**/app-*.wasm";
const GLUE = "**/app-*.js";

async function expectNotice(page, words) {
  await expect(page.locator(".fatal[role=alert]")).toContainText(words);
  await expect(page.locator(".fatal")).toBeVisible();
  await expect(page.locator("#app")).toBeHidden();
}

/** Holds the wasm back until the function returned is called. */
async function holdWasm(page) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(WASM, (route) => released.then(() => route.continue()));
  return release;
}

const open = (page, hash = "") => page.goto(`./${hash}`, { waitUntil: "domcontentloaded" });

/** Yew panics if the browser refuses it an element. */
function refuseElements() {
  Document.prototype.createElement = Node.prototype.cloneNode = () => {
    throw new Error("refused");
  };
}

test("the first paint has the name and working links before the wasm arrives", async ({ page }) => {
  const release = await holdWasm(page);
  await open(page);
  await expect(page.locator("html")).toHaveAttribute("data-start", "menu");
  await expect(page.getByText(SITE).filter({ visible: true }).first()).toBeVisible();

  await page.locator('a[href="#/hangman"]').click();
  await expect(page.locator("html")).toHaveAttribute("data-start", "page");
  release();
  await expect(page.getByTestId("key-a")).toBeVisible();
});

test("a chosen theme applies before the wasm arrives, to the browser's bars too", async ({ page }) => {
  await storeBeforeLoading(page, FIRST_RELEASE_DARK_THEME);
  await holdWasm(page);
  await open(page);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(page.locator("meta[name=theme-color][media=all]")).toHaveAttribute("content", "#1c1713");
});

test("the game starts when storage throws", async ({ page }) => {
  await blockStorage(page);
  await open(page, "#/hangman");
  await expect(page.getByTestId("key-a")).toBeVisible();
});

test("the game starts on a host that doesn't know wasm's media type", async ({ page }) => {
  await page.route(WASM, async (route) => {
    const body = await (await route.fetch()).body();
    await route.fulfill({ body, contentType: "application/octet-stream" });
  });
  await open(page, "#/hangman");
  await expect(page.getByTestId("key-a")).toBeVisible();
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the page says that it needs it", async ({ page }) => {
    await open(page);
    await expect(page.getByRole("heading", { name: `${SITE} needs JavaScript` })).toBeVisible();
    await expect(page.locator("#app")).toBeHidden();
  });
});

test("a browser from below the floor is told that it is too old", async ({ page }) => {
  await page.addInitScript(() => (CSS.supports = () => false));
  await open(page);
  await expectNotice(page, "This browser is too old");
});

test("so is one that refuses the wasm, but not one that was sent a sign-in page in its place", async ({ page }) => {
  for (const [body, words] of [["\0asm\x02\0\0\0", "too old"], ["<html>Sign in", "Check your internet connection"]]) {
    await page.route(WASM, (route) => route.fulfill({ body, contentType: "application/wasm" }));
    await page.goto("about:blank");
    await open(page);
    await expectNotice(page, words);
  }
});

test("without WebAssembly the page says that it needs it", async ({ page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await open(page);
  await expectNotice(page, "needs a feature called WebAssembly");
});

for (const [fault, file, answer] of [
  ["the wasm is cut off", WASM, (route) => route.abort()],
  ["the wasm is missing", WASM, (route) => route.fulfill({ status: 404 })],
  ["the wasm is someone's sign-in page", WASM, (route) => route.fulfill({ contentType: "text/html", body: "<p>" })],
  ["the glue is missing", GLUE, (route) => route.fulfill({ status: 404 })],
]) {
  test(`when ${fault} the page says so, and Reload tries again`, async ({ page }) => {
    await page.route(file, answer);
    await open(page, "#/hangman");
    await expectNotice(page, "couldn't load");

    await page.unroute(file);
    await page.getByRole("button", { name: "Reload" }).click();
    await expect(page.getByTestId("key-a")).toBeVisible();
  });
}

test("stalled loading is explained, and the game still starts if it arrives", async ({ page }) => {
  await page.clock.install();
  const release = await holdWasm(page);
  await open(page, "#/hangman");
  await page.clock.fastForward(15_000);
  await expectNotice(page, "taking a long time");

  release();
  await expect(page.getByTestId("key-a")).toBeVisible();
  await expect(page.locator(".fatal")).toHaveCount(0);
});

test("a panic says where in the source it happened", async ({ page }) => {
  await page.addInitScript(refuseElements);
  const logged = page.waitForEvent("console", (message) => message.text().includes("panicked"));
  await open(page, "#/hangman");
  expect((await logged).text()).toMatch(/panicked at .+\.rs:\d+:\d+/);
});

test("a panic while starting is reported as a crash, not as a bad connection", async ({ page }) => {
  await page.addInitScript(refuseElements);
  await page.addInitScript(() => addEventListener("parlour:panic", () => (window.hookRan = true)));
  await open(page, "#/hangman");
  await expectNotice(page, "Something went wrong");
  expect(await page.evaluate(() => window.hookRan)).toBe(true);
});

for (const colorScheme of ["light", "dark"]) {
  test(`a panic in play leaves a readable ${colorScheme} message, and Reload carries on`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await open(page);
    await expect(page.locator("html")).toHaveAttribute("data-ready");
    await page.evaluate(refuseElements);
    await page.evaluate(() => (location.hash = "#/hangman"));
    await expectNotice(page, "Something went wrong");

    await expect(page.getByRole("button", { name: "Reload" })).toBeFocused();
    await page.keyboard.press("Enter");
    await expect(page.getByTestId("key-a")).toBeVisible();

    await page.evaluate(() => dispatchEvent(new Event("parlour:panic")));
    expect(await axeViolations(page)).toEqual([]);
  });
}
