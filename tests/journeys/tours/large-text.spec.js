// Text stays large between the stops too, so a control that it hid would end the tour.
import { expect, test } from "@playwright/test";
import { useWideFonts } from "../support/fonts.js";
import { NARROW, overflow } from "../support/screens.js";
import { setTextSize, TOURS } from "../support/tours.js";

test.use({ viewport: NARROW });
test.beforeEach(useWideFonts);

for (const [name, tour] of Object.entries(TOURS)) {
  test(`nothing scrolls sideways at 320 px with 200% text: ${name}`, async ({ page }) => {
    await setTextSize(page, 200);
    await tour(page, async (_, state) => expect.soft((await overflow(page)).across, state).toBe(0));
    await expect(page.locator("html")).toHaveCSS("font-size", "32px");
  });
}
