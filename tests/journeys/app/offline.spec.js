import { cacheNames, copiedAssets, cutNetwork, expect, install, missingAssets, test, visit } from "../support/hosting.js";
import { fileOfPart, PARTS } from "../support/parts.js";
import { said } from "../support/languages.js";
import { exportProgress, feedback, visit as open } from "../support/play.js";

test("after one visit nothing needs the network", async ({ page, host, wholeRelease }) => {
  host.site = wholeRelease;
  expect(copiedAssets(wholeRelease)).toHaveLength(1 + 197 + 75);
  await install(page, host);
  await cutNetwork(page, host);

  await test.step("the game, the map and every flag", async () => {
    await visit(page, host);
    expect(await missingAssets(page, host.site)).toEqual([]);
  });

  await test.step("every part", async () => {
    for (const [route, id] of [["high-low", "guess"], ["stats", "export"], ["rps", "opponent-cheater"]]) {
      await page.goto(`${host.url}#/${route}`);
      await expect(page.getByTestId(id)).toBeVisible();
    }
    for (const id of ["opponent-cheater", "throw-rock"]) await page.getByTestId(id).click();
    await expect(page.getByTestId("outcome")).toBeVisible();
  });

  await test.step("a rare part", async () => {
    await page.goto(`${host.url}#/create`);
    await page.locator("input[type=file]").setInputFiles("tests/fixtures/lists/animals.xlsx");
    await expect(page.getByTestId("preview-word")).toHaveCount(4);
  });

  await test.step("the page by its file name, and with a query", async () => {
    for (const address of ["index.html", "?from=a-friend"]) {
      await page.goto(`${host.url}${address}#/hangman`);
      await expect(page.getByTestId("key-a")).toBeVisible();
    }
  });
});

test("a first visit makes its copy, and gets in nothing's way", async ({ page, host }) => {
  await page.addInitScript(() => {
    const { register } = ServiceWorkerContainer.prototype;
    ServiceWorkerContainer.prototype.register = function (...parameters) {
      window.readyAtRegistration ??= "ready" in document.documentElement.dataset;
      return register.apply(this, parameters);
    };
  });
  await install(page, host);

  await test.step("nothing is fetched for later until the game is playable", async () => {
    expect(await page.evaluate(() => window.readyAtRegistration)).toBe(true);
  });

  await test.step("each wasm file is downloaded once, and no update is offered", async () => {
    const isWasm = (path) => path.endsWith(".wasm");
    expect(host.sent.map(({ path }) => path).filter(isWasm).sort()).toEqual([...host.site.keys()].filter(isWasm).sort());
    expect(await missingAssets(page, host.site)).toEqual([]);
    await expect(page.locator(".update")).toHaveCount(0);
  });

  await test.step("an address that isn't ours still reaches the host", async () => {
    const response = await page.goto(`${host.url}another-site/`);
    expect(response.status()).toBe(404);
  });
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

const copy = (page) => page.getByTestId("offline");

test("a first visit that loses its signal for a while goes on copying, and the settings say when it is done", async ({ page, host }) => {
  host.drops = (path) => path.endsWith("map.txt") || path.includes("flags/");
  await page.goto(`${host.url}#/settings`);
  await expect.poll(() => host.sent.some(({ path }) => path.endsWith(fileOfPart("rps")))).toBe(true);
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
  await expect(copy(page)).toHaveText(/^Almost ready/);

  host.drops = () => false;
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect(copy(page)).toHaveText(/^Ready: /);
});

test.describe("in French", () => {
  test.use({ locale: "fr" });
  const lang = (page) => page.locator("html");
  const isFrench = (path) => /\/fr[./]/.test(path);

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
    await expect(later.getByTestId("solve")).toHaveText(said("fr", "type-the-answer"));
  });

  test("the copy begins once the page has every part but the rare, and takes no flag before the games and the language", async ({ page, host }) => {
    await install(page, host);
    const sent = host.sent.map(({ path }) => path);
    const lastNeeded = sent.findLastIndex((path) => path.endsWith(".wasm") || isFrench(path));
    expect(sent.filter(isFrench).at(-1)).toMatch(/fr\.json$/);
    const common = PARTS.filter(({ rare }) => !rare).flatMap(({ files }) => files);
    const lastOfPage = sent.findLastIndex((path) => common.includes(path.split("/").at(-1)) || isFrench(path));
    expect(sent.indexOf("sw.js")).toBeGreaterThan(lastOfPage);
    expect(sent.findIndex((path) => path.includes("flags/"))).toBeGreaterThan(lastNeeded);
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
    expect(JSON.parse(await exportProgress(page)).settings).not.toHaveProperty("language");
  });
});
