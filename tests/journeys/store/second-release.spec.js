// Storage, an export and links that the second release's build wrote, on 28 December 2026.
import { readFileSync } from "node:fs";
import { chances, expect, expectPlayed, expectTiles, feedback, importProgress, notices, pressByKeys, reload, test, visit } from "../support/play.js";
import { secondReleaseStorage, store } from "../support/storage.js";
import { expectScore } from "../support/two.js";

const fixture = (name) => readFileSync(new URL(`../../fixtures/v2/${name}.json`, import.meta.url), "utf8");
const LINKS = JSON.parse(fixture("links"));

test.use({ timezoneId: "UTC" });
test.beforeEach(({ page }) => page.clock.setFixedTime(new Date("2026-12-28T14:00Z")));

async function open(page, name) {
  await visit(page);
  await store(page, secondReleaseStorage(name));
  await reload(page);
}

async function expectEverything(page) {
  for (const [game, count] of [["hangman", 7], ["high-low", 58], ["rps", 5]]) await expectPlayed(page, game, count);
  await visit(page, "hangman");
  await expectTiles(page, "CH**");
  await visit(page, "rps");
  await expect(chances(page)).toHaveText("25 moves left");
  await visit(page, LINKS.colleaguesSet.slice(1));
  await pressByKeys(page.getByTestId("its-me"));
  await expectTiles(page, "*EE*");
  await visit(page, "sets");
  await expect(page.getByTestId("own-sets").getByRole("heading")).toHaveText(["From a colleague", "Planets", "Week 3"]);
  await page.getByRole("link", { name: "Week 3 3 pupils" }).click();
  await expect(page.getByTestId("class-results").getByRole("rowheader")).toHaveText(["Ana", "Cy", "Zoë"]);
  await visit(page, "classes");
  await expect(page.getByTestId("markbook").getByRole("rowheader")).toHaveText(["Ana", "Cy", "Zoë"]);
  await visit(page, "two/hangman");
  await expectScore(page, 0, 1);
  await expectTiles(page, "***KK*");
  await visit(page, LINKS.teamsOnSet.slice(1));
  await expectTiles(page, "F**");
  await visit(page, LINKS.ownDay.slice(1));
  await expect(page.getByTestId("friends").getByRole("rowheader")).toHaveText(["Ana", "You"]);
  await expect(page.getByTestId("name")).toHaveValue("Robin");
  await visit(page, "atlas");
  await expect(page.getByTestId("learn")).toContainText("questions for today");
  await expect(notices(page)).not.toContainText("damaged");
}

test("its storage opens whole", async ({ page }) => {
  await open(page, "storage");
  await expectEverything(page);
});

test("its export opens whole, and the message lists what came by kind", async ({ page }) => {
  await importProgress(page, fixture("export"));
  await expect(feedback(page)).toHaveText(/^Added 70 finished rounds.* 3 word sets.* 3 pupils’ results.* 98 answers.* 1 daily result.* 3 matches/);
  await expectEverything(page);
});

test("a device that has been through both releases still has forgotten", async ({ page }) => {
  await open(page, "after-v1");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "light");
  await expectPlayed(page, "hangman", 6);
  await visit(page, "settings");
  await expect(page.getByText("knows nothing about you")).toBeVisible();
});
