import { axeViolations } from "../support/axe.js";
import { newSet } from "../support/codes.js";
import { fileOfPart, PARTS } from "../support/parts.js";
import { chances, dealCountry, expect, expectOutcome, heading, settle, test, visit } from "../support/play.js";
import { savedRound } from "../support/storage.js";

const MAIN = "**/app-main.wasm";
const part = (name) => `**/${fileOfPart(name)}`;

const PART_OF = {
  hangman: PARTS.hangman,
  "high-low": PARTS.highLow,
  "high-low/liar": PARTS.highLow,
  "high-low/reverse": PARTS.highLow,
  rps: PARTS.rps,
  "daily/hangman": PARTS.hangman,
  "daily/high-low": PARTS.highLow,
  "daily/rps": PARTS.rps,
  [newSet(["owl"]).route]: PARTS.links,
  daily: PARTS.endings,
  atlas: PARTS.activities,
  learn: PARTS.activities,
  stats: PARTS.activities,
  settings: PARTS.endings,
  create: PARTS.activities,
  sets: PARTS.activities,
  "class/1": PARTS.activities,
  "two/hangman": PARTS.activities,
  "teams/europe": PARTS.activities,
};

/** Holds files back until the function returned is called. */
async function hold(page, files) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(files, (route) => released.then(() => route.continue()));
  return release;
}

/** The names of the wasm files that the page asks for, as a list that grows. */
function wasmRequests(page) {
  const names = [];
  page.on("request", (request) => request.url().endsWith(".wasm") && names.push(request.url().split("/").pop()));
  return names;
}

const filesOf = (page) => page.evaluate(() => JSON.parse(document.documentElement.dataset.parts));

for (const [route, name] of Object.entries(PART_OF)) {
  test(`#/${route} fetches its part beside the main module, and needs no other`, async ({ page }) => {
    const [asked, release] = [wasmRequests(page), await hold(page, MAIN)];
    await page.goto(`./#/${route}`, { waitUntil: "domcontentloaded" });
    const wanted = ["app-main.wasm", ...(await filesOf(page))[name]];
    await expect.poll(() => asked.toSorted()).toEqual(wanted.toSorted());

    await hold(page, (url) => url.pathname.endsWith(".wasm") && !wanted.includes(url.pathname.split("/").pop()));
    release();
    await expect(page.locator("html")).toHaveAttribute("data-ready");
    expect(asked.filter((file) => wanted.includes(file))).toHaveLength(wanted.length);
  });
}

test("the menu needs no part, and then fetches each once", async ({ page }) => {
  const [asked, release] = [wasmRequests(page), await hold(page, /(split|chunk)_\w+\.wasm/)];
  await visit(page);
  await expect(page.getByText("0 of 3 played")).toBeVisible();
  release();
  const all = new Set(["app-main.wasm", ...Object.values(await filesOf(page)).flat()]);
  await expect.poll(() => asked.toSorted()).toEqual([...all].toSorted());
});

test("once the parts are here, each page takes the last one's place in a single step", async ({ page }) => {
  await visit(page, "settings");
  for (const route of ["hangman", "high-low", "rps", ""]) await visit(page, route);
  await page.evaluate(() => {
    window.seen = [];
    const look = () => window.seen.push(document.querySelector("#app main :is(h1, h2, p, .board)") && document.querySelector("h1").textContent);
    new MutationObserver(look).observe(document.body, { childList: true, subtree: true });
  });
  for (const route of Object.keys(PART_OF)) await visit(page, route);

  const seen = await page.evaluate(() => window.seen);
  expect(seen).toEqual(expect.arrayContaining(["Hangman", "Daily throws", "Atlas"]));
  expect(seen).not.toContain(null);
  expect(seen).not.toContain("Setting the table…");
});

test("keys pressed while a game is on its way are no moves", async ({ page }) => {
  const release = await hold(page, part(PARTS.hangman));
  await visit(page);
  await page.keyboard.press("1");
  await expect(heading(page)).toHaveText("Setting the table…");
  await page.keyboard.type("2zq3");
  await expect(page).toHaveURL(/#\/hangman$/);

  release();
  await expect(chances(page)).toHaveText("5 chances left");
  expect((await savedRound(page, "hangman")).moves).toEqual([]);
});

test("a part that arrives after the player has moved on leaves them where they are", async ({ page }) => {
  const release = await hold(page, part(PARTS.rps));
  await visit(page);
  await page.keyboard.press("3");
  await page.getByRole("link", { name: "Parlour menu" }).click();
  await expect(heading(page)).toHaveText("Parlour");

  const arrival = page.waitForResponse(part(PARTS.rps));
  release();
  await (await arrival).finished();
  await page.waitForLoadState("networkidle");
  await settle(page);
  await expect(heading(page)).toHaveText("Parlour");
});

test("an ending that is slow to arrive holds its place and the focus, and no key dismisses it unseen", async ({ page }) => {
  await page.clock.install();
  const release = await hold(page, part(PARTS.endings));
  await visit(page, "rps");
  await page.getByTestId("opponent-cheater").click();
  await page.getByTestId("throw-rock").press("Enter");
  await expect(page.getByRole("main").locator(".placeholder")).toHaveText("Setting the table…");
  await expect(page.getByRole("main").locator(".placeholder")).toBeFocused();

  await page.clock.pauseAt(Date.now() + 60_000);
  release();
  await expectOutcome(page, "lost");
  await page.keyboard.type("123");
  await expect(page.getByTestId("again")).toBeDisabled();
  await page.clock.resume();
  await expect(page.getByTestId("again")).toBeEnabled();
});

test("parts load from a host that doesn't know wasm's media type", async ({ page }) => {
  await page.route("**/*.wasm", async (route) => {
    await route.fulfill({ body: await (await route.fetch()).body(), contentType: "application/octet-stream" });
  });
  await dealCountry(page, "Italy");
  await page.keyboard.type("italy");
  await expectOutcome(page, "won");
  await page.unrouteAll({ behavior: "ignoreErrors" });
});

test.describe("a part that fails", () => {
  test.use({ expectedError: /Failed to load resource/ });

  for (const [fault, answer] of [
    ["is cut off", (route) => route.abort()],
    ["is missing", (route) => route.fulfill({ status: 404 })],
    ["is someone's sign-in page", (route) => route.fulfill({ contentType: "text/html", body: "<p>" })],
  ]) {
    test(`because it ${fault} gets a message, and Try again brings it`, async ({ page }) => {
      await page.route(part(PARTS.hangman), answer);
      await visit(page, "hangman");
      await expect(heading(page)).toHaveText("This page couldn’t load");
      await expect(heading(page)).toBeFocused();
      await page.getByTestId("retry").click();
      await expect(page.getByRole("alert")).toContainText("Check your connection");

      await page.unroute(part(PARTS.hangman));
      await page.getByTestId("retry").click();
      await expect(page.getByTestId("key-a")).toBeVisible();
    });
  }

  test("leaves the other pages working", async ({ page }) => {
    await page.route(part(PARTS.hangman), (route) => route.abort());
    await visit(page, "hangman");
    expect(await axeViolations(page)).toEqual([]);
    await visit(page, "high-low");
    await expect(page.getByTestId("guess")).toBeVisible();
  });

  test("with the endings in it loses no result", async ({ page }) => {
    await page.route(part(PARTS.endings), (route) => route.abort());
    await dealCountry(page, "Italy");
    await page.keyboard.type("italy");
    await expect(page.getByTestId("feedback")).toContainText("Congratulations");
    await expect(page.getByRole("main").getByRole("alert")).toContainText("Your progress is safe");
    await expect(page.getByRole("main").getByRole("button", { name: "Reload" })).toBeVisible();
    await page.getByRole("main").getByTestId("retry").press("Enter");
    await expect(page.getByRole("main").getByRole("alert")).toBeVisible();
    await expect(page.locator("main :focus")).toBeVisible();

    await page.unroute(part(PARTS.endings));
    await page.getByRole("main").getByTestId("retry").click();
    await expectOutcome(page, "won");
    await expect(page.getByTestId("streak")).toHaveText("1");
    await expect(page.getByTestId("outcome")).toBeFocused();
  });
});
