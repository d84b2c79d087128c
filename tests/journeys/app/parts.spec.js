import { axeViolations } from "../support/axe.js";
import { newSet } from "../support/codes.js";
import { fileOfPart, filesOf, missingSheets, PARTS, SHEETS } from "../support/parts.js";
import { chances, dealCountry, expect, expectOutcome, heading, settle, test, visit } from "../support/play.js";
import { finishedCountries, FIRST_RELEASE_DARK_THEME, savedRound, storeBeforeLoading } from "../support/storage.js";
import { SITE } from "../support/site.js";

const MAIN = "**/app-main.wasm";
const part = (name) => `**/${fileOfPart(name)}`;

const PART_OF = {
  "": "menu",
  hangman: "hangman",
  "high-low": "high_low",
  "high-low/liar": "high_low",
  "high-low/reverse": "reverse",
  rps: "rps",
  "daily/hangman": "daily_hangman",
  "daily/high-low": "daily_high_low",
  "daily/rps": "daily_rps",
  [newSet(["owl"]).route]: "links",
  daily: "daily",
  atlas: "atlas",
  learn: "learn",
  "quiz/europe/flag": "learn",
  [newSet(["owl"]).route.replace("play", "test")]: "set_lesson",
  tests: "atlas",
  stats: "stats",
  settings: "settings",
  create: "create",
  sets: "sets",
  pictures: "pictures",
  "class/1": "classes",
  classes: "classes",
  "two/hangman": "party",
  "teams/europe": "party",
};

/** Holds files back until the function returned is called. */
async function hold(page, files) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(files, (route) => released.then(() => route.continue()));
  return release;
}

const nameOf = (address) => address.split("/").pop();
const isCodeOrStyles = (address) => /\.(wasm|css)$/.test(address);

/** The names of the wasm files and style sheets that the page asks for, as a list that grows. */
function requests(page) {
  const names = [];
  page.on("request", (request) => isCodeOrStyles(request.url()) && names.push(nameOf(request.url())));
  return names;
}

/** The page turns to its offline copy once it has fetched all the rest. */
const allFetched = (page) => expect(page.locator("html")).toHaveAttribute("data-offline");

for (const [route, name] of Object.entries(PART_OF)) {
  test(`#/${route} fetches its part beside the main module, and needs no other`, async ({ page }) => {
    const [asked, release] = [requests(page), await hold(page, MAIN)];
    await page.goto(`./#/${route}`, { waitUntil: "domcontentloaded" });
    const wanted = ["app-main.wasm", ...filesOf(name)];
    await expect.poll(() => asked.toSorted()).toEqual(wanted.toSorted());

    await hold(page, ({ pathname }) => isCodeOrStyles(pathname) && !wanted.includes(nameOf(pathname)));
    release();
    await expect(page.locator("html")).toHaveAttribute("data-ready");
    expect(asked.filter((file) => wanted.includes(file))).toHaveLength(wanted.length);
    expect(await missingSheets(page, [name])).toEqual([]);
  });
}

test("a game's ending follows its board, and then every other file but the rare ones is fetched once", async ({ page }) => {
  const asked = requests(page);
  await visit(page, "hangman");
  await allFetched(page);
  const first = [...new Set(["app-main.wasm", ...["hangman", "hangman_answer", "table", "hangman_ending"].flatMap(filesOf)])];
  expect(asked.slice(0, first.length).toSorted()).toEqual(first.toSorted());
  expect(asked.toSorted()).toEqual([...new Set(["app-main.wasm", ...PARTS.filter(({ rare }) => !rare).flatMap(({ files }) => files)])].toSorted());
});

test("the style sheets stand in one order, whichever page came first", async ({ page }) => {
  await visit(page, "two");
  await allFetched(page);
  const sheets = await page.evaluate(() => [...document.styleSheets].map(({ href }) => href?.split("/").pop() ?? ""));
  expect(sheets).toEqual(["", ...SHEETS.toSorted(), ""]);
});

test("what the player asks for stops the background, which goes on once that is here", async ({ page }) => {
  const [asked, inBackground, wanted] = [requests(page), part("hangman_ending"), part("create")];
  const [releaseBackground, release] = [await hold(page, inBackground), await hold(page, wanted)];
  const started = page.waitForRequest(inBackground);
  await visit(page, "hangman");
  const request = await started;
  // The browser may send a part's style sheets well after its code.
  await expect.poll(() => asked).toEqual(expect.arrayContaining(filesOf("hangman_ending")));
  const before = asked.length;
  const stopped = page.waitForEvent("requestfailed", (failed) => failed === request);
  await page.evaluate(() => (location.hash = "#/create"));
  await stopped;
  releaseBackground();
  await expect(heading(page)).toHaveText("Loading…");
  await settle(page);
  expect(filesOf("create")).toEqual(expect.arrayContaining(asked.slice(before)));

  release();
  await allFetched(page);
  await dealCountry(page, "Italy");
  await page.keyboard.type("italy");
  await expectOutcome(page, "won");
});

test("once the parts are here, each page takes the last one's place in a single step", async ({ page }) => {
  await visit(page, "settings");
  await allFetched(page);
  await page.evaluate(() => {
    window.seen = [];
    const look = () => window.seen.push(document.querySelector("#app main :is(h1, h2, p, .board)") && document.querySelector("h1").textContent);
    new MutationObserver(look).observe(document.body, { childList: true, subtree: true });
  });
  for (const route of Object.keys(PART_OF)) await visit(page, route);

  const seen = await page.evaluate(() => window.seen);
  expect(seen).toEqual(expect.arrayContaining(["Hangman", "Daily Mind Reader", "Atlas"]));
  expect(seen).not.toContain(null);
  expect(seen).not.toContain("Loading…");
});

test("options that are slow to arrive say so, and then open", async ({ page }) => {
  const release = await hold(page, part("table"));
  await visit(page, "high-low");
  await page.getByTestId("options").click();
  await expect(page.locator(".bar .placeholder")).toBeInViewport({ ratio: 1 });
  await page.keyboard.press("Escape");
  await expect(page.locator(".bar .placeholder")).toHaveCount(0);
  await page.getByTestId("options").press("Enter");
  release();
  await page.getByTestId("options-done").click();
  await expect(page.getByTestId("options")).toBeFocused();
});

test("a game's own options wait inside the open panel", async ({ page }) => {
  await hold(page, part("high_low_ending"));
  await visit(page, "high-low");
  await page.getByTestId("options").click();
  await expect(page.getByRole("dialog").locator(".placeholder")).toHaveCSS("position", "static");
});

test("a part that hangs fails after a minute, and can be tried again", async ({ page }) => {
  await page.clock.install();
  const release = await hold(page, part("stats"));
  await visit(page, "hangman");
  await page.evaluate(() => (location.hash = "#/stats"));
  await expect(heading(page)).toHaveText("Loading…");
  await page.clock.fastForward(60_000);
  await expect(heading(page)).toHaveText("This page couldn’t load");
  release();
  await page.getByTestId("retry").click();
  await expect(page.getByTestId("export")).toBeVisible();
});

test("keys pressed while a game is on its way are no moves", async ({ page }) => {
  const release = await hold(page, part("hangman"));
  await visit(page);
  await page.keyboard.press("1");
  await expect(heading(page)).toHaveText("Loading…");
  await page.keyboard.type("2zq3");
  await expect(page).toHaveURL(/#\/hangman$/);

  release();
  await expect(chances(page)).toHaveText("5 chances left");
  expect((await savedRound(page, "hangman")).moves).toEqual([]);
});

test("a part that arrives after the player has moved on leaves them where they are", async ({ page }) => {
  const release = await hold(page, part("rps"));
  await visit(page);
  await page.keyboard.press("3");
  await page.getByRole("link", { name: `${SITE} menu` }).click();
  await expect(heading(page)).toHaveText(SITE);

  const arrival = page.waitForResponse(part("rps"));
  release();
  await (await arrival).finished();
  await page.waitForLoadState("networkidle");
  await settle(page);
  await expect(heading(page)).toHaveText(SITE);
});

test("an ending that is slow to arrive holds its place and the focus, and no key dismisses it not seen yet", async ({ page }) => {
  await page.clock.install();
  const release = await hold(page, part("rps_ending"));
  await visit(page, "rps");
  await page.getByTestId("opponent-cheater").click();
  await page.getByTestId("throw-rock").press("Enter");
  await expect(page.getByRole("main").locator(".placeholder")).toHaveText("Loading…");
  await expect(page.getByRole("main").locator(".placeholder")).toBeFocused();

  await page.clock.pauseAt(Date.now() + 30_000);
  await page.keyboard.press("1");
  release();
  await expectOutcome(page, "lost");
  await page.keyboard.type("123");
  await expect(page.getByTestId("again")).toBeDisabled();
  await page.clock.resume();
  await expect(page.getByTestId("again")).toBeEnabled();
});

test("a guard that arrives late doesn't take a match's own moves for stray presses", async ({ page }) => {
  await page.clock.install();
  const release = await hold(page, part("table"));
  await visit(page, "rps");
  await page.getByTestId("opponent-mind-reader").press("Enter");
  await expect(page.getByTestId("chances")).toHaveText("30 moves left");
  await page.clock.pauseAt(Date.now() + 30_000);
  await page.keyboard.type("123");
  release();
  await page.evaluate(() => new Promise((done) => window.parlour.loadPart("table", done)));
  await page.getByTestId("throw-rock").press("Enter");
  await expect(page.getByTestId("chances")).toHaveText("26 moves left");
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

  const isPart = (message) => message.url().endsWith(fileOfPart("hangman"));
  for (const [fault, answer] of [
    ["is cut off", (route) => route.abort()],
    ["is missing", (route) => route.fulfill({ status: 404 })],
    ["is someone's sign-in page", (route) => route.fulfill({ contentType: "text/html", body: "<p>" })],
  ]) {
    test(`because it ${fault} gets a message, and Try again brings it`, async ({ page }) => {
      await page.route(part("hangman"), answer);
      await visit(page, "hangman");
      await expect(heading(page)).toHaveText("This page couldn’t load");
      await expect(heading(page)).toBeFocused();
      const tried = page.waitForEvent(fault === "is cut off" ? "requestfailed" : "response", isPart);
      await page.getByTestId("retry").click();
      await tried;
      await expect(page.getByRole("alert")).toContainText("Check your internet connection");

      await page.unroute(part("hangman"));
      await page.getByTestId("retry").click();
      await expect(page.getByTestId("key-a")).toBeVisible();
    });
  }

  test("with the migration in it keeps the app from starting without the old data", async ({ page }) => {
    await page.route(part("migration"), (route) => route.abort());
    await storeBeforeLoading(page, FIRST_RELEASE_DARK_THEME);
    await page.goto("./#/hangman");
    await expect(page.locator(".fatal")).toContainText("couldn't load");
    await page.unroute(part("migration"));
    await page.getByRole("button", { name: "Reload" }).click();
    await expect(page.getByTestId("key-a")).toBeVisible();
    await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  });

  test("with the notices in it is asked for again on the next page", async ({ page }) => {
    await page.route(part("menu"), (route) => route.abort());
    await storeBeforeLoading(page, finishedCountries(Array(50).fill("won")));
    await visit(page, "sets");
    await allFetched(page);
    await page.unroute(part("menu"));
    await visit(page, "atlas");
    await expect(page.getByTestId("reminder")).toBeVisible();
  });

  test("leaves the other pages working", async ({ page }) => {
    await page.route(part("hangman"), (route) => route.abort());
    await visit(page, "hangman");
    expect(await axeViolations(page)).toEqual([]);
    await visit(page, "high-low");
    await expect(page.getByTestId("guess")).toBeVisible();
  });

  test("with the endings in it loses no result", async ({ page }) => {
    await page.route(part("hangman_ending"), (route) => route.abort());
    await dealCountry(page, "Italy");
    await page.keyboard.type("italy");
    await expect(page.getByTestId("feedback")).toContainText("Congratulations");
    await expect(page.getByRole("main").getByRole("alert")).toContainText("Your progress is safe");
    await expect(page.getByRole("main").getByRole("button", { name: "Reload" })).toBeVisible();
    await page.getByRole("main").getByTestId("retry").press("Enter");
    await expect(page.getByRole("main").getByRole("alert")).toBeVisible();
    await expect(page.locator("main :focus")).toBeVisible();

    await page.unroute(part("hangman_ending"));
    await page.getByRole("main").getByTestId("retry").click();
    await expectOutcome(page, "won");
    await expect(page.getByTestId("streak")).toHaveText("1");
    await expect(page.getByTestId("outcome")).toBeFocused();
  });
});
