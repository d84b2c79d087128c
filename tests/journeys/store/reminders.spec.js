import { download, expect, reload, test, visit, winHangman } from "../support/play.js";
import { classResults, finishedCountries, store } from "../support/storage.js";

const IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.5 Mobile/15E148 Safari/604.1";
const reminder = (page) => page.getByTestId("reminder");

/** The reminder's code comes with the settings page. So after this, one that isn't there isn't due. */
async function visitMenu(page) {
  await visit(page, "settings");
  await visit(page);
}

test.describe("on an iPhone", () => {
  test.use({ userAgent: IPHONE, viewport: { width: 360, height: 640 } });

  test("Safari's seven days are told once there is a round to lose, with Export at hand", async ({ page }) => {
    await visitMenu(page);
    await expect(reminder(page)).toBeHidden();
    await visit(page, "hangman");
    await winHangman(page);
    await visit(page);
    await expect(reminder(page)).toContainText(/seven days.*Home Screen/);
    await expect(reminder(page)).toBeInViewport({ ratio: 0.99 });
    await reminder(page).getByRole("link", { name: "Export" }).click();
    await expect(page.getByTestId("export")).toBeInViewport();
    await download(page, "export");
    await visitMenu(page);
    await expect(reminder(page)).toBeHidden();
  });

  test("a teacher who has played no round is told too, beside the sets and the results", async ({ page }) => {
    await visit(page);
    await store(page, classResults(300));
    for (const route of ["sets", "class/1", ""]) {
      await visit(page, route);
      await expect(reminder(page)).toContainText("seven days");
      await expect(reminder(page)).toBeInViewport({ ratio: 0.99 });
    }
  });

  test("an app on the Home Screen says why it is empty", async ({ page }) => {
    await page.addInitScript(() => (navigator.standalone = true));
    await visit(page);
    await expect(reminder(page)).toContainText("Export a backup there, then import it here");
  });
});

test("anybody with fifty rounds is offered a backup, and Not now is remembered", async ({ page }) => {
  await visit(page);
  for (const [count, times] of [[49, 0], [50, 1]]) {
    await store(page, finishedCountries(Array(count).fill("won")));
    await reload(page);
    await visitMenu(page);
    await expect(reminder(page)).toHaveCount(times);
  }
  await page.getByTestId("not-now").click();
  await expect(page.locator("h1")).toBeFocused();
  await reload(page);
  await visitMenu(page);
  await expect(reminder(page)).toBeHidden();
});
