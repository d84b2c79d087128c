import { axeViolations } from "../support/axe.js";
import { cacheNames, cutNetwork, expect, install, missingAssets, stopRestartedWorkers, test, visit } from "../support/hosting.js";
import { said } from "../support/languages.js";
import { NEXT_VERSION } from "../support/next-release.js";
import { fileOfPart } from "../support/parts.js";
import { SITE } from "../support/site.js";

const offer = (page) => page.locator(".update");
const wasmOf = (release) => [...release.keys()].find((path) => path.endsWith("/app-main.wasm"));

async function expectRunning(page, release) {
  await expect(page.locator("html")).toHaveAttribute("data-app", wasmOf(release).replace("app-main.wasm", ""));
  await expect(page.getByTestId("key-a")).toBeVisible();
  expect(await missingAssets(page, release)).toEqual([]);
}

/** Deploys while the page is open, then does what a player coming back to the tab does. */
async function deploy(page, host, release) {
  host.site = release;
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
}

/** Has the browser look for an update, and waits for its installation to fail. */
async function expectUpdateToFail(page) {
  const state = await page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    const found = new Promise((resolve) => {
      if (registration.installing) resolve(registration.installing);
      registration.onupdatefound = () => resolve(registration.installing);
    });
    await registration.update();
    const worker = await found;
    if (worker.state === "installing") await new Promise((resolve) => (worker.onstatechange = resolve));
    return worker.state;
  });
  expect(state).toBe("redundant");
  await expect(offer(page)).toHaveCount(0);
}

test.beforeEach(async ({ page, host }) => {
  await install(page, host);
  await stopRestartedWorkers(page);
});

test("an update is offered mid-round, and taking it keeps the round", async ({ page, host, release, nextRelease }) => {
  const board = () => page.getByTestId(/^(tile|chances)$/).allTextContents();
  const fresh = await board();
  await page.getByTestId("key-a").click();
  await expect.poll(board).not.toEqual(fresh);
  const played = await board();

  await deploy(page, host, nextRelease);
  await expect(offer(page)).toBeVisible();
  expect(await axeViolations(page, { within: ".update" })).toEqual([]);
  await expectRunning(page, release);
  const notice = await offer(page).boundingBox();
  expect((await page.getByTestId("options").boundingBox()).y).toBeGreaterThanOrEqual(notice.y + notice.height);
  await expect(page.getByTestId("key-z")).toBeInViewport({ ratio: 1 });

  await offer(page).getByRole("button", { name: "Update" }).click();
  await expectRunning(page, nextRelease);
  expect(await board()).toEqual(played);
  await expect(offer(page)).toHaveCount(0);
  await page.getByRole("link", { name: `${SITE} menu` }).click();
  await page.getByRole("link", { name: "Settings" }).click();
  await expect(page.getByTestId("version")).toContainText(NEXT_VERSION);
});

test("an update put off arrives with the next visit, even offline", async ({ page, host, nextRelease }) => {
  host.site = nextRelease;
  await visit(page, host);
  await offer(page).getByRole("button", { name: "Later" }).click();
  await expect(offer(page)).toHaveCount(0);
  await expect(page.locator("#app h1")).toBeFocused();

  await cutNetwork(page, host);
  await visit(page, host);
  await expectRunning(page, nextRelease);
});

test("no reload is offered while moves can't be saved", async ({ page, host, nextRelease }) => {
  await deploy(page, host, nextRelease);
  await expect(offer(page)).toBeVisible();
  await page.evaluate(() => document.documentElement.toggleAttribute("data-unsaved"));
  await expect(offer(page)).toBeHidden();
});

test("a tab left on the old version keeps its files until it closes", async ({ page, context, host, release, nextRelease }) => {
  await deploy(page, host, nextRelease);
  await expect(offer(page)).toBeVisible();
  await cutNetwork(page, host);

  const newTab = await context.newPage();
  await visit(newTab, host);
  await expectRunning(newTab, nextRelease);
  await expectRunning(page, release);

  await page.close();
  await visit(newTab, host);
  await expect.poll(() => cacheNames(newTab)).toHaveLength(1);
});

test("a tab on the old build takes the old build's parts, though the host has only the new", async ({ page, context, host, nextRelease }) => {
  const oldTab = await context.newPage();
  // Its timers stand still, so it fetches no part in the background.
  await oldTab.addInitScript(() => {
    const { setTimeout } = window;
    window.setTimeout = (work, delay) => (delay ? 0 : setTimeout(work));
  });
  const asked = [];
  await visit(oldTab, host);
  oldTab.on("request", (request) => asked.push(request.url()));
  await deploy(page, host, nextRelease);
  await expect(offer(page)).toBeVisible();

  await oldTab.evaluate(() => (location.hash = "#/rps"));
  await expect(oldTab.getByTestId("opponent-random")).toBeVisible();
  await oldTab.evaluate(() => (location.hash = "#/settings"));
  await expect(oldTab.getByTestId("version")).toBeVisible();
  await expect(oldTab.getByTestId("version")).not.toContainText(NEXT_VERSION);
  expect(asked).toContain(`${host.url}${await oldTab.locator("html").getAttribute("data-app")}${fileOfPart("rps")}`);
});

test("a download that is cut off changes nothing, and resumes later", async ({ page, host, release, nextRelease }) => {
  host.site = nextRelease;
  host.drops = (path) => path.endsWith(fileOfPart("rps"));
  await expectUpdateToFail(page);

  await cutNetwork(page, host);
  await visit(page, host);
  await expectRunning(page, release);

  host.drops = () => false;
  await visit(page, host);
  await offer(page).getByRole("button", { name: "Update" }).click();
  await expectRunning(page, nextRelease);
  expect(host.sent.filter(({ path }) => path === wasmOf(nextRelease))).toHaveLength(1);
});

test("a host that still serves the old page can't mix two builds", async ({ page, host, release, nextRelease }) => {
  host.site = new Map(nextRelease).set("index.html", release.get("index.html"));
  await expectUpdateToFail(page);
  await visit(page, host);
  await expectRunning(page, release);
});

test("a file with the wrong content is never kept", async ({ page, host, release, nextRelease }) => {
  host.site = new Map(nextRelease).set(wasmOf(nextRelease), release.get(wasmOf(release)));
  await expectUpdateToFail(page);
});

test("other sites on the origin keep their caches", async ({ page, host, nextRelease }) => {
  const others = ["a-blog", "parlour:/another-copy/:0123456789ab"];
  await page.evaluate((names) => Promise.all(names.map((name) => caches.open(name).then(() => {}))), others);

  await deploy(page, host, nextRelease);
  await offer(page).getByRole("button", { name: "Update" }).click();
  await expectRunning(page, nextRelease);
  await expect.poll(() => cacheNames(page)).toEqual([...others, expect.stringMatching(/^parlour:/)]);
});

test("only a language that was chosen is kept, and it works offline, before an update and after", async ({ page, host, nextRelease }) => {
  const languagesSent = () => [...new Set(host.sent.flatMap(({ path }) => path.match(/[\w-]+(?=\.json$)/) ?? []))];
  const expectGermanOffline = async () => {
    await cutNetwork(page, host);
    await visit(page, host);
    await expect(page.getByTestId("solve")).toHaveText(said("de", "type-the-answer"));
    host.drops = () => false;
  };
  expect(languagesSent()).toEqual([]);
  await page.goto(`${host.url}#/settings`);
  await page.getByTestId("language").selectOption("de");
  await page.waitForFunction(() => document.documentElement.lang === "de");
  await expect.poll(() => page.evaluate(async () => Boolean(await caches.match(`${document.documentElement.dataset.app}de.json`)))).toBe(true);
  await expectGermanOffline();

  await deploy(page, host, nextRelease);
  await expect(offer(page)).not.toContainText("new version");
  await expectGermanOffline();
  await expectRunning(page, nextRelease);
  expect(languagesSent()).toEqual(["de"]);
});

test("a language picked while an update waits brings back the offer, and comes with the update", async ({ page, host, nextRelease }) => {
  await page.goto(`${host.url}#/settings`);
  await deploy(page, host, nextRelease);
  await offer(page).getByRole("button", { name: "Later" }).click();
  await page.getByTestId("language").selectOption("de");
  await expect(offer(page)).toBeVisible();
  await expect(page.getByTestId("language-missing")).toHaveCount(0);

  await cutNetwork(page, host);
  await offer(page).getByRole("button", { name: "Update" }).click();
  await expect(page.getByTestId("offline")).toHaveText(said("de", "offline-ready"));
});

test("a language picked just after a deployment finds the update", async ({ page, host, nextRelease }) => {
  await page.goto(`${host.url}#/settings`);
  await expect(page.getByTestId("offline")).toHaveText(/^Ready: /);
  host.site = nextRelease;
  await page.getByTestId("language").selectOption("de");
  await expect(offer(page)).toBeVisible();
  await expect(page.getByTestId("language-missing")).toHaveCount(0);
  await offer(page).getByRole("button", { name: "Update" }).click();
  await expect(page.locator("html")).toHaveAttribute("lang", "de");
});

test("the offer follows a change of language", async ({ page, host, nextRelease }) => {
  await page.goto(`${host.url}#/settings`);
  await page.getByTestId("language").selectOption("de");
  await expect(page.getByTestId("offline")).toHaveText(said("de", "offline-ready"));
  await deploy(page, host, nextRelease);
  await expect(offer(page)).toBeVisible();
  await page.getByTestId("language").selectOption("en");
  await expect(offer(page)).toContainText("A new version is ready.");
});
