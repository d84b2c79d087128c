// Hangman as a way to learn the map: hints, cards, the atlas and the pools.
import { placeOf } from "../support/learn.js";
import { chances, COUNTRIES, dealCountry, expect, feedback, loseHangman, playAgain, reload, setOption, test, visit } from "../support/play.js";
import { winHangman } from "../support/play.js";
import { savedRound } from "../support/storage.js";

const card = (page) => page.getByTestId("country-card");
const namesOf = (isWanted) => COUNTRIES.filter(isWanted).map((country) => country.name);

test("hints come one at a time, cost nothing, leak no name, and mark the round", async ({ page }) => {
  await dealCountry(page, "Italy");
  for (const hint of [/Southern Europe/, /Rome/, /flag\. It is near \w+/, /no more hints/]) {
    await page.getByTestId("hint").click();
    await expect(feedback(page)).toHaveText(hint);
  }
  await expect(page.locator(".hints img")).toHaveAttribute("alt", /^It is near/);
  expect(await page.locator("#app").innerHTML()).not.toMatch(/italy/i);
  await expect(chances(page)).toHaveText("5 chances left");
  await winHangman(page);
  await expect(page.getByText("Played with help.")).toBeVisible();
});

test("a hint that would spell out the answer is skipped", async ({ page }) => {
  for (const name of ["Djibouti", "Kuwait", "Mexico", "South Africa"]) {
    await dealCountry(page, name);
    for (let hint = 0; hint < 3; hint++) await page.getByTestId("hint").click();
    await expect(page.locator(".hints img")).toBeVisible();
    expect(await page.locator("#app").innerHTML()).not.toContain(name);
  }
});

test("a card with the country's facts ends a round, even a lost one", async ({ page }) => {
  await dealCountry(page, "Côte d'Ivoire");
  await loseHangman(page);
  for (const fact of ["Côte d'Ivoire", "Ivory Coast", "Yamoussoukro", "Western Africa", /About \d+ million/, "Ghana"]) {
    await expect(card(page)).toContainText(fact);
  }
  await expect(card(page).getByAltText("Flag of")).not.toHaveJSProperty("naturalWidth", 0);
  await expect(card(page).locator("path.subject[data-country=CI]")).toBeVisible();
  await expect(card(page).locator(".neighbour[data-country=GH]")).toBeVisible();
  await expect(card(page).getByRole("link", { name: "Wikipedia" })).toHaveAttribute("href", /^https:\/\/en\.wikipedia\.org\/wiki\/\w/);
  await card(page).getByRole("button", { name: "Ghana" }).click();
  await expect(page.getByRole("dialog")).toContainText("Accra");
});

test("the smallest countries, and those across the date line, are ringed or drawn", async ({ page }) => {
  for (const name of ["Tuvalu", "Vatican City", "Kiribati", "Fiji"]) {
    await dealCountry(page, name);
    await winHangman(page);
    await expect(card(page).locator(".subject").last()).toBeVisible();
  }
});

test("neither the map nor a flag is fetched before it is needed", async ({ page }) => {
  const assets = [];
  page.on("request", (request) => request.url().includes("/assets-") && assets.push(request.url()));
  await dealCountry(page, "Italy");
  await page.keyboard.press("z");
  await expect(chances(page)).toHaveText("4 chances left");
  expect(assets).toEqual([]);
});

test.describe("when the map and flags fail to load", () => {
  test.use({ expectedError: /Failed to load resource/ });

  test("the card still shows its facts", async ({ page }) => {
    await page.route("**/assets-*/**", (route) => route.abort());
    await dealCountry(page, "Italy");
    await winHangman(page);
    await expect(card(page)).toContainText("The map couldn’t load.");
    await expect(card(page)).toContainText("Rome");
  });
});

test("the atlas fills in: known when won unaided, seen when lost or helped", async ({ page }) => {
  await dealCountry(page, "Brazil");
  await winHangman(page);
  await dealCountry(page, "Peru");
  await loseHangman(page);
  await dealCountry(page, "Chile");
  await page.getByTestId("hint").click();
  await winHangman(page);

  await visit(page, "atlas");
  await expect(page.getByRole("img", { name: /1 (\w+ )?known, 2 seen and 194 not seen yet/ })).toBeVisible();
  await expect(page.getByText(/Borders come from Natural Earth/)).toBeVisible();
  await expect(page.locator("path.known")).toHaveAttribute("data-country", "BR");
  const brazil = await placeOf(page, "BR");
  await page.mouse.click(brazil.x, brazil.y);
  await expect(card(page)).toContainText("Brasília");
  await page.keyboard.press("Escape");

  await page.getByText("1 of 12 known, 2 seen").click();
  await expect(page.getByRole("button", { name: "Bolivia", exact: true })).toBeVisible();
  await page.getByRole("button", { name: "Peru seen" }).click();
  await expect(card(page)).toContainText("Lima");
  await page.getByRole("button", { name: "Close" }).click();
  await expect(card(page)).toBeHidden();
});

/** A reload would show the last ending again. */
async function comeBack(page) {
  await visit(page);
  await reload(page);
  await visit(page, "hangman");
}

test("a continent deals each of its countries once, across visits", async ({ page }) => {
  const continent = namesOf((country) => country.continent === "South America");
  await visit(page, "hangman");
  await setOption(page, "Which countries", "South America");
  const dealt = [];
  while (dealt.length < continent.length) {
    dealt.push(await winHangman(page));
    await comeBack(page);
  }
  expect(dealt.sort()).toEqual(continent.sort());
});

test("the beginners' pool deals only the most populous", async ({ page }) => {
  await visit(page, "hangman");
  await setOption(page, "Which countries", "The 50 with most people");
  for (let round = 0; round < 5; round++) {
    expect(namesOf((country) => country["top 50"])).toContain(await winHangman(page));
    await comeBack(page);
  }
});

test("practice brings a miss back, again after an interval, and says how it stands", async ({ page }) => {
  await dealCountry(page, "Tuvalu");
  await loseHangman(page);
  await playAgain(page);
  await setOption(page, "Which countries", "The ones I missed");
  const practice = page.getByTestId("practice");
  await expect(practice).toHaveText("1 country to practise.");
  await page.getByTestId("give-up").click();
  expect((await savedRound(page, "hangman")).answer).not.toBe("Tuvalu");
  await page.getByTestId("give-up").click();
  expect(await loseHangman(page)).toBe("Tuvalu");
  for (let round = 0; round < 2; round++) {
    await comeBack(page);
    await expect(practice).toHaveText("1 country to practise. It comes back soon. First, another one.");
    expect(await winHangman(page)).not.toBe("Tuvalu");
  }
  await comeBack(page);
  expect(await winHangman(page)).toBe("Tuvalu");
  await expect(practice).toHaveText("All done! You have no missed countries to practise.");
  await playAgain(page);
  await expect(practice).toHaveText("You have no missed countries to practise, so here is another one.");
});

test("a map that hangs says so, and is still drawn if it arrives", async ({ page }) => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route("**/map.txt", (route) => released.then(() => route.continue()));
  await page.clock.install();
  await visit(page, "atlas");
  await page.clock.runFor(6000);
  await expect(page.getByText("The map couldn’t load.")).toBeVisible();
  release();
  await expect(page.locator(".map path[data-country=IT]")).toBeVisible();
});
