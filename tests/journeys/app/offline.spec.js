import { cacheNames, cutNetwork, expect, install, missingAssets, test, visit } from "../support/hosting.js";
import { said } from "../support/languages.js";
import { exportProgress, feedback, visit as open } from "../support/play.js";

test("after one visit the game, the map and every flag need no network", async ({ page, host }) => {
  await install(page, host);
  await cutNetwork(page, host);
  await visit(page, host);
  expect(await missingAssets(page, host.site)).toEqual([]);
});

test("after one visit every part opens offline", async ({ page, host }) => {
  await install(page, host);
  await cutNetwork(page, host);
  await visit(page, host);
  for (const [route, id] of [["high-low", "guess"], ["stats", "export"], ["rps", "opponent-cheater"]]) {
    await page.goto(`${host.url}#/${route}`);
    await expect(page.getByTestId(id)).toBeVisible();
  }
  for (const id of ["opponent-cheater", "throw-rock"]) await page.getByTestId(id).click();
  await expect(page.getByTestId("outcome")).toBeVisible();
});

test("the page opens offline by its file name, and with a query", async ({ page, host }) => {
  await install(page, host);
  await cutNetwork(page, host);
  for (const address of ["index.html", "?from=a-friend"]) {
    await page.goto(`${host.url}${address}#/hangman`);
    await expect(page.getByTestId("key-a")).toBeVisible();
  }
});

test("nothing is fetched for later until the game is playable", async ({ page, host }) => {
  await page.addInitScript(() => {
    const { register } = ServiceWorkerContainer.prototype;
    ServiceWorkerContainer.prototype.register = function (...parameters) {
      window.readyAtRegistration ??= "ready" in document.documentElement.dataset;
      return register.apply(this, parameters);
    };
  });
  await install(page, host);
  expect(await page.evaluate(() => window.readyAtRegistration)).toBe(true);
});

test("a first visit downloads each wasm file once, and offers no update", async ({ page, host }) => {
  await install(page, host);
  const isWasm = (path) => path.endsWith(".wasm");
  expect(host.sent.map(({ path }) => path).filter(isWasm).sort()).toEqual([...host.site.keys()].filter(isWasm).sort());
  expect(await missingAssets(page, host.site)).toEqual([]);
  await expect(page.locator(".update")).toHaveCount(0);
});

test("a cache that another site has deleted is filled again", async ({ page, host }) => {
  await install(page, host);
  const [name] = await cacheNames(page);
  const count = () => page.evaluate(async (name) => (await (await caches.open(name)).keys()).length, name);
  const whole = await count();
  await page.evaluate((name) => caches.delete(name), name);

  await visit(page, host);
  await expect.poll(count).toBe(whole);
});

test("an address that isn't ours still reaches the host", async ({ page, host }) => {
  await install(page, host);
  const response = await page.goto(`${host.url}another-site/`);
  expect(response.status()).toBe(404);
});

test("the browser finds the app installable", async ({ page, host }) => {
  await install(page, host);
  const session = await page.context().newCDPSession(page);
  const { errors, data } = await session.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  for (const { src } of JSON.parse(data).icons) expect(host.site.has(src), src).toBe(true);

  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  // Playwright's windows are private ones, where nothing can be installed.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
});

const copy = (page) => page.getByTestId("offline");

test("a first visit that loses its signal for a while goes on copying, and the settings say when it is done", async ({ page, host }) => {
  host.drops = (path) => path.endsWith("map.txt") || path.includes("flags/");
  await page.goto(`${host.url}#/settings`);
  await expect.poll(() => host.sent.some(({ path }) => path.endsWith("split_rps.wasm"))).toBe(true);
  await page.waitForTimeout(1500);
  await expect(copy(page)).toHaveText(/^Not ready yet/);
  host.drops = () => false;
  await expect(copy(page)).toHaveText(/^Ready: /);

  await cutNetwork(page, host);
  await visit(page, host);
  expect(await missingAssets(page, host.site)).toEqual([]);
});

test("a flag that fails costs only that flag, and is fetched when the connection returns", async ({ page, host }) => {
  const isItaly = (path) => path.endsWith("flags/it.svg");
  host.drops = isItaly;
  await install(page, host);
  await cutNetwork(page, host);
  await visit(page, host);
  expect(await missingAssets(page, host.site)).toEqual([...host.site.keys()].filter(isItaly));
  await page.goto(`${host.url}#/settings`);
  await expect(copy(page)).toHaveText(/^Ready, but for some flags/);

  host.drops = () => false;
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect(copy(page)).toHaveText(/^Ready: /);
});

test.describe("in French", () => {
  test.use({ locale: "fr" });
  const lang = (page) => page.locator("html");
  const isFrench = (path) => path.endsWith("fr.json");

  test("a first visit that is closed before its copy is made still leaves the language in it", async ({ page, context, host }) => {
    // The worker waits for this flag, so the tab is gone before it takes charge.
    host.hangs = (path) => path.endsWith("flags/it.svg");
    await visit(page, host);
    await expect.poll(() => host.sent.some(({ path }) => path.includes("flags/"))).toBe(true);
    expect(await page.evaluate(() => navigator.serviceWorker.controller)).toBe(null);
    await page.close();

    const later = await context.newPage();
    await later.goto(`${host.url}NOTICES.txt`);
    await later.evaluate(async () => void (await navigator.serviceWorker.ready));
    await cutNetwork(later, host);
    await visit(later, host);
    await expect(later.getByTestId("solve")).toHaveText(said("fr", "say-the-name"));
  });

  test("the settings don't say that the copy is ready while it lacks the language", async ({ page, host }) => {
    host.drops = isFrench;
    await install(page, host);
    await page.goto(`${host.url}#/settings`);
    await expect.poll(() => missingAssets(page, host.site)).toEqual([]);
    await page.waitForTimeout(3000);
    await expect(copy(page)).toHaveText(/^Not ready yet/);

    host.drops = () => false;
    await page.getByRole("button", { name: "Try again" }).click();
    await expect(copy(page)).toHaveText(said("fr", "offline-ready"));
  });

  test("a file that chose another language, imported offline, leaves this one, also after a reload", async ({ page, browser, host }) => {
    const phone = await browser.newPage({ serviceWorkers: "block" });
    await open(phone, "settings");
    await phone.getByTestId("language").selectOption("de");
    await expect(lang(phone)).toHaveAttribute("lang", "de");
    const buffer = Buffer.from(await exportProgress(phone));
    await phone.close();

    await install(page, host);
    await cutNetwork(page, host);
    await page.goto(`${host.url}#/stats`);
    const refused = page.waitForEvent("requestfailed", (request) => request.url().endsWith("de.json"));
    await page.getByTestId("import").setInputFiles({ name: "progress.json", mimeType: "application/json", buffer });
    await refused;
    await expect(feedback(page)).not.toBeEmpty();
    await page.goto(`${host.url}#/settings`);
    await expect(page.getByTestId("language")).toHaveValue("fr");
    await page.reload();
    await expect(copy(page)).toHaveText(said("fr", "offline-ready"));
    await expect(page.getByTestId("language-missing")).toHaveCount(0);
  });
});
