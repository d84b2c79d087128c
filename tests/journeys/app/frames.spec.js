// In a school site's sandboxed frame.
import { expect, test } from "../support/play.js";

async function embed(page, baseURL, route) {
  const body = `<!doctype html><link rel="icon" href="data:,"><input autofocus><p style="height: 200vh">Our lesson</p>
    <iframe src="${baseURL}#/${route}" sandbox="allow-scripts allow-same-origin" width="400" height="700"></iframe>`;
  await page.route("**/school", (request) => request.fulfill({ contentType: "text/html", body }));
  await page.goto("school");
  const frame = page.frameLocator("iframe");
  await frame.locator("html[data-ready]").waitFor({ state: "attached" });
  return frame;
}

test("loading takes neither the focus nor the scrolling, and Guess and Enter work", async ({ page, baseURL }) => {
  const frame = await embed(page, baseURL, "high-low");
  await expect(page.locator("input")).toBeFocused();
  expect(await page.evaluate(() => scrollY)).toBe(0);

  await frame.getByTestId("guess").fill("101");
  await page.keyboard.press("Enter");
  await expect(frame.getByTestId("feedback")).toContainText("above 100");
  await frame.getByTestId("guess").fill("50");
  await frame.getByRole("button", { name: "Guess", exact: true }).click();
  await expect(frame.getByTestId("guesses")).toContainText("50");
});

test("a name can be said at Hangman", async ({ page, baseURL }) => {
  const frame = await embed(page, baseURL, "hangman");
  await frame.getByTestId("solve").click();
  await expect(frame.getByTestId("solve-name")).toBeFocused();
  await page.keyboard.type("Atlantis\n");
  await expect(frame.getByTestId("feedback")).toContainText("We don’t know that country");
});

test.describe(() => {
  test.use({ expectedError: /Download is disallowed/ });

  test("an export claims no download, and offers its text", async ({ page, baseURL }) => {
    const frame = await embed(page, baseURL, "stats/transfer");
    await frame.getByTestId("export").click();
    await expect(frame.getByTestId("feedback")).toHaveText(/^This browser may not allow downloads/);
    await expect(frame.getByTestId("copy")).toBeVisible();
  });
});
