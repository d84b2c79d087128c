import { chances, dealCountry, dealLiar, expect, expectTiles, feedback, guess, heading } from "./support/play.js";
import { loseHangman, reload, setOption, test, visit, winHangman } from "./support/play.js";

async function challengeLink(page) {
  await page.getByText("Challenge a friend").click();
  return page.getByTestId("challenge-link").inputValue();
}

async function linkToItaly(page) {
  await dealCountry(page, "Italy");
  await page.keyboard.type("zq");
  await winHangman(page);
  return challengeLink(page);
}

test("a friend plays the same country by the same rules, and the end compares", async ({ page, otherDevice }) => {
  const link = await linkToItaly(page);
  expect(link).not.toMatch(/italy|\?/i);

  const friend = await otherDevice();
  await visit(friend, "hangman");
  await setOption(friend, "Chances", "9");
  await visit(friend, link);
  await expect(chances(friend)).toHaveText("5 chances left");
  await friend.keyboard.type("zit");
  await reload(friend);
  await friend.keyboard.type("aly");
  await expect(friend.getByText("You beat your friend!")).toBeVisible();
  await expect(friend.locator(".comparison dd")).toHaveText(["Won with 1 miss", "Won with 2 misses"]);
});

test("a Liar challenge has the same secret and the same lie", async ({ page, otherDevice }) => {
  await dealLiar(page, 70, 0);
  await guess(page, 50, 70);
  const friend = await otherDevice();
  await visit(friend, await challengeLink(page));
  await expect(feedback(friend)).toContainText("I may lie once");
  await guess(friend, 50);
  await expect(feedback(friend)).toContainText("too high");
  await guess(friend, 60, 70);
  await expect(friend.getByText("Your friend takes this one.")).toBeVisible();
});

test("a lost round makes a challenge too", async ({ page, otherDevice }) => {
  await dealCountry(page, "Peru");
  await loseHangman(page);
  const friend = await otherDevice();
  await visit(friend, await challengeLink(page));
  await friend.keyboard.type("peru");
  await expect(friend.locator(".comparison dd")).toHaveText(["Won with 0 misses", "Lost"]);
});

test("opening a link leaves a round in progress alone", async ({ page }) => {
  const link = await linkToItaly(page);
  await dealCountry(page, "Peru");
  await page.keyboard.press("p");
  await visit(page, link);
  await page.keyboard.press("i");
  await expectTiles(page, "I****");
  await visit(page, "hangman");
  await expectTiles(page, "P***");
});

test("a link survives what chat apps add to it", async ({ page }) => {
  const link = await linkToItaly(page);
  await visit(page, link);
  await page.keyboard.press("i");
  for (const sent of [`${link}.`, `${link}),`, `${link}?utm_source=chat`, `${link}&fbclid=1`, link.replace("#", "?fbclid=1#")]) {
    await visit(page);
    await visit(page, sent);
    await expectTiles(page, "I****");
  }
});

test("a damaged link gets a clear message, never a wrong puzzle", async ({ page }) => {
  const link = await linkToItaly(page);
  for (const [sent, why] of [
    [link.slice(0, -3), "cut off"],
    [link.slice(0, -4) + (link.at(-4) === "a" ? "b" : "a") + link.slice(-3), "altered"],
    [link + "a".repeat(70_000), "too long"],
    [link.replace("/play/1", "/play/3"), "Reload to update"],
  ]) {
    await visit(page, sent);
    await expect(heading(page)).toHaveText("This link won’t open");
    await expect(page.getByRole("main")).toContainText(why);
  }
});
