import { expect, test, visit } from "../support/play.js";

test("search finds shortened and misspelt names, and says when its list is cut", async ({ page }) => {
  await visit(page, "atlas");
  const found = { "st vin": "Saint Vincent and the Grenadines", "Bosnia & Herz": "Bosnia and Herzegovina", Canbera: "Australia" };
  for (const [typed, name] of Object.entries(found)) {
    await page.getByRole("searchbox").fill(typed);
    await expect(page.locator(".countries li")).toHaveText([name]);
  }
  await page.getByRole("searchbox").fill("an");
  await expect(page.locator(".countries li")).toHaveCount(20);
  await expect(page.getByText(/^Showing the first 20 of \d+ countries\./)).toBeVisible();
});
