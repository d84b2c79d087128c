// The atlas's map and list, on a phone.
import { chart, placeAt, placeOf, tapCountry } from "../support/learn.js";
import { COUNTRIES, expect, settle, test, visit } from "../support/play.js";
import { lessonAnswers, store } from "../support/storage.js";

const card = (page) => page.getByTestId("country-card");
const viewOf = async (page) => (await chart(page).getAttribute("viewBox")).split(" ").map(Number);

async function zoomInOn(page, { x, y }) {
  const before = await viewOf(page);
  await page.clock.runFor(700);
  await page.mouse.move(x, y);
  await page.mouse.wheel(0, -300);
  await expect.poll(() => viewOf(page)).not.toEqual(before);
}

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

// The rules' own tests aim at every country from every side. These are of each continent and kind:
// large, crowded, inside another, made of specks, across the date line, and off its continent's view.
const SAMPLE = "DZ GM LS SC CN PS SG MV RU VA LI HR CA KN VC CL SR AU KI FJ".split(" ");

test("a finger that is 10 px off opens a country in three taps at most", async ({ page }) => {
  test.slow();
  await page.clock.install();
  await visit(page, "atlas");
  for (const [turn, code] of SAMPLE.entries()) {
    const { name } = COUNTRIES.find((country) => country.code === code);
    const taps = await tapCountry(page, code, card(page), [10 * Math.cos(turn), 10 * Math.sin(turn)]);
    await expect(card(page).getByRole("heading")).toHaveText(name);
    expect(taps, name).toBeLessThanOrEqual(3);
    expect((await placeOf(page, code)).isDrawn, name).toBe(true);
    await page.keyboard.press("Escape");
    await chart(page).press("Home");
  }
});

test("a tap glides to a continent, fingers drag and pinch, and neither opens a card", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await visit(page, "atlas");
  const chad = await placeOf(page, "TD");
  const world = await viewOf(page);
  await page.touchscreen.tap(chad.x, chad.y);
  await expect(chart(page).locator(".place-name", { hasText: "Chad" })).toBeVisible();
  const { x, y } = await placeOf(page, "TD");
  const africa = await viewOf(page);
  expect(africa[2]).toBeLessThan(world[2] / 3);

  const session = await page.context().newCDPSession(page);
  const gesture = async (...steps) => {
    await expect(page.locator(".shield")).toHaveCount(0);
    for (const [step, fingers] of steps.entries()) {
      const touchPoints = fingers.map(([x, y], id) => ({ x, y, id }));
      await session.send("Input.dispatchTouchEvent", { type: step ? "touchMove" : "touchStart", touchPoints });
    }
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await settle(page);
  };
  await gesture([[x, y]], [[x + 20, y + 20]], [[x + 40, y + 50]]);
  await expect.poll(async () => Math.round((await placeOf(page, "TD")).y - y)).toBe(50);
  await gesture(...[30, 45, 60].map((reach) => [[180 - reach, y], [180 + reach, y]]));
  await expect.poll(async () => africa[2] / (await viewOf(page))[2]).toBeCloseTo(2, 1);
  await expect(card(page)).toBeHidden();
  expect(await page.evaluate(() => [scrollY, visualViewport.scale])).toEqual([0, 1]);

  await page.getByTestId("whole-world").tap();
  await expect.poll(() => viewOf(page)).toEqual(world);
});

test("a mouse's wheel zooms where it points, and one click opens a country", async ({ otherDevice }) => {
  const page = await otherDevice({ viewport: { width: 1280, height: 800 }, hasTouch: false, isMobile: false });
  await visit(page, "atlas");
  const [before, world] = [await placeOf(page, "KE"), await viewOf(page)];
  await page.mouse.move(before.x, before.y);
  await page.mouse.wheel(0, -300);
  await expect.poll(async () => world[2] / (await viewOf(page))[2]).toBeCloseTo(2, 1);
  await page.mouse.click(before.x, before.y);
  await expect(card(page)).toContainText("Nairobi");
});

test("a tap on either end of a printed name opens its country, even where that is another's land", async ({ page }) => {
  await page.clock.install();
  await visit(page, "atlas");
  for (const [code, name] of [["AD", "Andorra"], ["TV", "Tuvalu"]]) {
    await tapCountry(page, code, card(page));
    await page.keyboard.press("Escape");
    const printed = chart(page).locator(`.place-name[data-country=${code}] text`);
    while (!(await printed.isVisible())) await zoomInOn(page, await placeOf(page, code));
    for (const share of [0.05, 0.95]) {
      await page.clock.runFor(700);
      const { x, y, width, height } = await printed.boundingBox();
      await page.touchscreen.tap(x + share * width, y + height / 2);
      await expect(card(page).getByRole("heading")).toHaveText(name);
      await page.keyboard.press("Escape");
    }
    await chart(page).press("Home");
  }
});

test("outlying islands open their country, and its card marks the capital", async ({ page }) => {
  await page.clock.install();
  await visit(page, "atlas");
  const islands = [["Kiribati", 173, 1.35], ["Maldives", 73.1, -0.6], ["United States", -159.5, 22.05]];
  for (const [name, ...island] of islands) {
    for (let taps = 0; taps < 3 && !(await card(page).isVisible()); taps++) {
      await page.clock.runFor(700);
      const { x, y } = await placeAt(page, island);
      await page.touchscreen.tap(x, y);
      await settle(page);
    }
    await expect(card(page).getByRole("heading")).toHaveText(name);
    await expect(card(page).locator(".map .capital")).toBeInViewport();
    await page.keyboard.press("Escape");
    await chart(page).press("Home");
  }
});

test("each standing differs from the next by 3:1 in both themes, and known is not the colour of losing", async ({ page }) => {
  await visit(page);
  await store(page, lessonAnswers({ day: 1, fact: "BRp", recall: "known" }, { day: 1, fact: "PEp", recall: "new" }));
  await visit(page, "atlas");
  const colourOf = (code) => chart(page).locator(`path[data-country=${code}]`).evaluate((path) => getComputedStyle(path).fill.match(/\d+/g).map(Number));
  const linear = (value) => (value <= 10 ? value / 3294.6 : ((value / 255 + 0.055) / 1.055) ** 2.4);
  const light = ([red, green, blue]) => 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue) + 0.05;
  const ratio = (one, other) => Math.max(light(one) / light(other), light(other) / light(one));
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    const [known, seen, unseen] = [await colourOf("BR"), await colourOf("PE"), await colourOf("CL")];
    expect(Math.min(ratio(known, seen), ratio(seen, unseen)), colorScheme).toBeGreaterThanOrEqual(3);
    expect(known[1]).toBeGreaterThan(known[0]);
  }
});

test("search finds a country by any name or its capital, and every card opens", async ({ page }) => {
  await visit(page, "atlas");
  const search = page.getByRole("searchbox");
  await search.fill("narnia");
  await expect(page.getByText("No country or capital has that in its name.")).toBeVisible();
  await search.fill("ivory");
  await expect(page.locator(".countries li")).toHaveText(["Côte d'Ivoire"]);
  await expect(page.locator(".countries img")).not.toHaveJSProperty("naturalWidth", 0);
  await search.fill("suva");
  await search.press("Enter");
  await expect(card(page).getByRole("heading")).toHaveText("Fiji");
  await expect(card(page).locator(".globe .pin")).toBeVisible();
  await expect(card(page).locator(".place-name")).toHaveCount(3);
});

test("a card's neighbours are named on its map and lead to their own, and small states are ringed", async ({ page }) => {
  await visit(page, "atlas");
  await page.getByRole("searchbox").fill("spain");
  await page.getByRole("button", { name: "Spain" }).tap();
  await expect(card(page)).toContainText("Morocco (at Ceuta and Melilla)");
  await expect(card(page).locator(".ring[data-country=AD]")).toBeVisible();
  await card(page).locator(".place-name", { hasText: "France" }).locator("text").click();
  await expect(card(page)).toContainText("Brazil and Suriname (in French Guiana)");
  await card(page).getByRole("button", { name: "Monaco" }).press("Enter");
  await expect(card(page).locator(".ring[data-country=MC]")).toBeVisible();
  await expect(page.locator("dialog :focus")).toBeVisible();
});

test("names that stand side by side on a crowded card don't touch", async ({ page }) => {
  await visit(page, "atlas");
  for (const name of ["South Africa", "France", "Tanzania", "China", "Russia", "Germany"]) {
    await page.getByTestId("atlas-search").fill(name);
    await settle(page);
    await page.keyboard.press("Enter");
    await expect(card(page).getByRole("heading")).toHaveText(name);
    await card(page).locator(".place-name").first().waitFor();
    const touching = await card(page).locator(".place-name text").evaluateAll((texts) => {
      const isLevel = (a, b) => Math.abs(a.getBBox().y - b.getBBox().y) < a.getBBox().height / 2;
      const startsIn = (a, b) => a.x >= b.x && a.x <= b.x + b.width;
      const touches = (a) => texts.some((b) => a !== b && isLevel(a, b) && startsIn(a.getBBox(), b.getBBox()));
      return texts.filter(touches).map((text) => text.textContent);
    });
    expect(touching, name).toEqual([]);
    await page.keyboard.press("Escape");
  }
});
