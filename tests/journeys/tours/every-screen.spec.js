// Each tour is walked once, and every check is made at each of its stops. Between the stops the
// screen is narrow and the text is large, so a control that those hid would end the tour.
import { expect, test } from "@playwright/test";
import { axeViolations } from "../support/axe.js";
import { useWideFonts } from "../support/fonts.js";
import { missingSheets, notePartsAskedFor, partsOfPage } from "../support/parts.js";
import { DESKTOP, NARROW, overflow, PHONE, SIDEWAYS, WHOLLY } from "../support/screens.js";
import { setTextSize, TOURS } from "../support/tours.js";

const RULES = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];

test.use({ viewport: NARROW });
test.beforeEach(useWideFonts);

/** A picture's id counts too: a label that points to it would be silent. */
async function repeatedIds(page) {
  const ids = await page.locator("[id]").evaluateAll((elements) => elements.map(({ id }) => id));
  return ids.filter((id, place) => ids.indexOf(id) < place);
}

async function checkAccessibility(page, state) {
  await expect.soft(page.locator("#app :focus"), state).toBeVisible();
  expect.soft(await repeatedIds(page), `${state}: repeated ids`).toEqual([]);
  // A target that is scrolled half under the buttons at the bottom would count as too small.
  await page.evaluate(() => {
    document.querySelector(".ending .end")?.scrollIntoView();
    document.querySelector(".options-panel")?.scrollTo(0, 10_000);
  });
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    expect.soft(await axeViolations(page, { tags: RULES }), `${state}, ${colorScheme}`).toEqual([]);
  }
}

/** A board fits the screen, and an ending's way on is in view. It ends on a phone's screen. */
async function checkLayout(page, kind, state) {
  if (kind === "page") return page.setViewportSize(PHONE);
  for (const size of [DESKTOP, SIDEWAYS, PHONE]) {
    await page.setViewportSize(size);
    // A board with a field in use is refitted on `resize`, which comes with the next frame.
    await page.evaluate(() => new Promise(requestAnimationFrame));
    const where = `${state} at ${size.width}×${size.height}`;
    if (kind === "board") expect.soft(await overflow(page), where).toEqual({ across: 0, down: 0 });
    else await expect.soft(page.locator(".again .answers"), where).toBeInViewport(WHOLLY);
  }
}

for (const [name, tour] of Object.entries(TOURS)) {
  test(`focus is never lost, axe finds nothing in either theme, and all fits every screen: ${name}`, async ({ page }) => {
    test.slow();
    await setTextSize(page, 200);
    await notePartsAskedFor(page);
    await tour(page, async (kind, state) => {
      await expect(page.locator("html")).toHaveCSS("font-size", "32px");
      expect.soft((await overflow(page)).across, `${state} at 320 px, with 200% text`).toBe(0);
      await setTextSize(page, 100);
      expect.soft((await overflow(page)).across, `${state} at 320 px`).toBe(0);
      const parts = await partsOfPage(page);
      expect.soft(await missingSheets(page, parts), `${state}: styles that parts.json doesn't give to ${parts}`).toEqual([]);
      await checkLayout(page, kind, state);
      await checkAccessibility(page, state);
      await page.setViewportSize(NARROW);
      await setTextSize(page, 200);
    });
  });
}
