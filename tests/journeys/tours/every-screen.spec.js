// Each tour is walked on a phone, and every check is made at each of its stops.
import { expect, test } from "@playwright/test";
import { axeViolations } from "../support/axe.js";
import { useWideFonts } from "../support/fonts.js";
import { DESKTOP, NARROW, overflow, PHONE, SIDEWAYS, WHOLLY } from "../support/screens.js";
import { TOURS } from "../support/tours.js";

const RULES = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];

test.use({ viewport: PHONE });
test.beforeEach(useWideFonts);

async function checkAccessibility(page, state) {
  await expect.soft(page.locator("#app :focus"), state).toBeVisible();
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    expect.soft(await axeViolations(page, { tags: RULES }), `${state}, ${colorScheme}`).toEqual([]);
  }
}

/** Nothing scrolls sideways, a board fits each screen, and an ending's way on is in view. */
async function checkLayout(page, kind, state) {
  await page.setViewportSize(NARROW);
  expect.soft((await overflow(page)).across, `${state} at 320 px`).toBe(0);
  if (kind === "page") return page.setViewportSize(PHONE);
  for (const size of [DESKTOP, SIDEWAYS, PHONE]) {
    await page.setViewportSize(size);
    const where = `${state} at ${size.width}×${size.height}`;
    if (kind === "board") expect.soft(await overflow(page), where).toEqual({ across: 0, down: 0 });
    else await expect.soft(page.locator(".again .answers"), where).toBeInViewport(WHOLLY);
  }
}

for (const [name, tour] of Object.entries(TOURS)) {
  test(`focus is never lost, axe finds nothing in either theme, and all fits every screen: ${name}`, async ({ page }) => {
    test.slow();
    await tour(page, async (kind, state) => {
      await checkAccessibility(page, state);
      await checkLayout(page, kind, state);
    });
  });
}
