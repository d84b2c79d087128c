import { expect, test } from "@playwright/test";
import { useWideFonts } from "../support/fonts.js";
import { ask } from "../support/learn.js";
import { DESKTOP, NARROW, overflow, PHONE, WHOLLY } from "../support/screens.js";
import { LONGEST_COUNTRY, open, openHangman, setTextSize } from "../support/tours.js";

const KEYBOARD_UP = { width: 360, height: 320 };

test.use({ viewport: PHONE });
test.beforeEach(useWideFonts);

/** As on iOS: the window keeps its size, and only the visual viewport tells of the keyboard. */
function coverWindow(page, height) {
  return page.evaluate((height) => {
    Object.defineProperty(visualViewport, "height", { value: height, configurable: true });
    visualViewport.dispatchEvent(new Event("resize"));
  }, height);
}

test.describe("with a phone's keyboard up, the field, its button, the feedback and the chances stay in view", () => {
  async function expectInView(page, field, entries, others = ["chances"]) {
    const parts = [field, "feedback", ...others].map((id) => page.getByTestId(id));
    parts.push(page.getByRole("button", { name: /^(Guess|Answer)$/ }));
    const bottoms = () => Promise.all(parts.map((part) => part.evaluate((part) => part.getBoundingClientRect().bottom)));
    const expectEach = async () => {
      for (const entry of entries) {
        await page.getByTestId(field).fill(entry);
        await page.keyboard.press("Enter");
        for (const part of parts) await expect(part).toBeInViewport(WHOLLY);
        await expect.poll(async () => Math.max(...(await bottoms()))).toBeLessThanOrEqual(KEYBOARD_UP.height);
      }
    };
    await page.getByTestId(field).focus();
    // Android shrinks the window, because the page asks for that.
    await expect(page.locator("meta[name=viewport]")).toHaveAttribute("content", /interactive-widget=resizes-content/);
    await page.setViewportSize(KEYBOARD_UP);
    await expectEach();
    await page.setViewportSize(PHONE);
    await coverWindow(page, KEYBOARD_UP.height);
    await expectEach();
    await coverWindow(page, PHONE.height);
    await expect(page.locator(".card-place, .keyboard, .typing-keys")).toBeVisible();
  }

  for (const route of ["high-low", "high-low/liar", "daily/high-low"]) {
    test(route, async ({ page }) => {
      await open(page, route);
      await expectInView(page, "guess", ["", "2.5", "101"]);
    });
  }

  test("hangman", async ({ page }) => {
    await openHangman(page, LONGEST_COUNTRY);
    await page.getByTestId("solve").click();
    await expectInView(page, "solve-name", ["z", "Atlantis"]);
  });

  test("a lesson", async ({ page }) => {
    await ask(page, "VCf");
    await expectInView(page, "typed", ["z", "Atlantis"], []);
  });
});

test("large text on a phone hides neither the ways to play nor the letter keys", async ({ page }) => {
  await setTextSize(page, 200);
  await open(page, "high-low");
  await expect(page.getByRole("link", { name: "Liar" })).toBeVisible();
  await open(page, "hangman");
  await page.getByTestId("solve").click();
  await expect(page.getByTestId("key-a")).toBeVisible();
});

test("on a phone, a round of Hangman ends with the country's map in view", async ({ page }) => {
  await openHangman(page, { answer: "Italy", country: "IT" });
  for (const letter of "italy") await page.getByTestId(`key-${letter}`).click();
  const map = await page.getByRole("img", { name: "Map of Italy" }).boundingBox();
  const bar = await page.locator(".again").boundingBox();
  expect(map.y + map.height).toBeLessThanOrEqual(bar.y);
});

test("Give up and the ways to play are a finger tall", async ({ page }) => {
  await page.setViewportSize(NARROW);
  await open(page, "high-low");
  for (const control of [page.getByTestId("give-up"), ...(await page.locator(".modes a").all())]) {
    expect((await control.boundingBox()).height).toBeGreaterThanOrEqual(44);
  }
});

for (const viewport of [PHONE, DESKTOP]) {
  test(`the first paint's menu has the app's words in the app's places at ${viewport.width} px`, async ({ page }) => {
    await page.setViewportSize(viewport);
    const menu = () =>
      page.locator(".menu :is(h1, .welcome, .choice, .row-link .label, .more a)").evaluateAll((parts) =>
        parts.map((part) => ({
          // A row's note comes with the app, and moves nothing.
          words: part.matches(".row-link") ? "" : part.textContent.replace(/\s/g, ""),
          link: part.closest("a")?.hash,
          picture: part.querySelector("use")?.href.baseVal,
          box: part.getBoundingClientRect().toJSON(),
        })),
      );

    let release;
    const released = new Promise((resolve) => (release = resolve));
    await page.route("**/app-*.wasm", (route) => released.then(() => route.continue()));
    await page.goto("./", { waitUntil: "domcontentloaded" });
    await expect(page.locator(".first-paint")).toBeVisible();
    const firstPaint = await menu();

    release();
    await page.locator("[data-ready]").waitFor();
    await page.getByTestId("menu-learn").waitFor();
    expect(firstPaint).toHaveLength(18);
    expect(await menu()).toEqual(firstPaint);
  });
}

test("the menu and two players' choice of game fit a phone", async ({ page }) => {
  for (const route of ["", "two"]) {
    await open(page, route);
    expect(await overflow(page), route).toEqual({ across: 0, down: 0 });
  }
});

test("on a projector, two players' next round is in view under a long name", async ({ page }) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  await open(page, "two");
  await page.getByTestId("name-1").fill("Grandma Margaret");
  await open(page, "two/hangman");
  await page.getByTestId("clue").fill("It moos");
  await page.getByTestId("secret").fill("cow");
  await page.keyboard.press("Enter");
  await page.getByTestId("ready").click();
  for (const letter of "qzxjv") await page.getByTestId(`key-${letter}`).click();
  await expect(page.getByTestId("again")).toBeInViewport(WHOLLY);
});
