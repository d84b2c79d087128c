import { oldChallenge } from "../support/codes.js";
import { chances, dealCountry, dealLiar, expect, expectPlayed, expectTiles, feedback, guess, heading } from "../support/play.js";
import { loseHangman, reload, setOption, test, visit, winHangman } from "../support/play.js";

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

test("a challenge that goes round three players and back tells each the truth, and counts once", async ({ page, otherDevice }) => {
  const comparison = (device) => device.getByTestId("comparison").locator("h2, dd");
  const first = await linkToItaly(page);
  const [second, third] = [await otherDevice(), await otherDevice()];
  await visit(second, first);
  await second.keyboard.type("zitaly");
  const reply = await challengeLink(second);
  await visit(third, reply);
  for (let hint = 0; hint < 3; hint++) await third.getByTestId("hint").press("Enter");
  await third.keyboard.type("italy");
  await expect(comparison(third)).toHaveText(["Your friend wins this time.", "Won with help, and no misses", "Won with 1 miss"]);
  const last = await challengeLink(third);

  await visit(page, reply);
  await expect(comparison(page)).toHaveText(["Your friend wins this time.", "Won with 2 misses", "Won with 1 miss"]);
  expect(await challengeLink(page)).toBe(first);
  for (const device of [page, second]) {
    await visit(device, last);
    await expect(comparison(device).first()).toHaveText("You beat your friend!");
  }
  for (const [device, own] of [[page, first], [second, reply]]) {
    await visit(device, own);
    await expect(comparison(device).first()).toContainText("your own link");
    await expectPlayed(device, "hangman", 1);
  }
});

test("a challenge of the first release still plays, and its replies find each other", async ({ page, otherDevice }) => {
  const friend = await otherDevice();
  for (const [device, keys] of [[page, "zperu"], [friend, "zqxperu"]]) {
    await visit(device, oldChallenge("PE", "Peru", 2));
    await device.keyboard.type(keys);
  }
  await expect(page.locator(".comparison dd")).toHaveText(["Won with 1 miss", "Won with 2 misses"]);
  await visit(page, await challengeLink(friend));
  await expect(page.locator(".comparison dd")).toHaveText(["Won with 1 miss", "Won with 3 misses"]);
});

test("a Liar challenge has the same secret and the same lie", async ({ page, otherDevice }) => {
  await dealLiar(page, 70, 0);
  await guess(page, 50, 70);
  const friend = await otherDevice();
  await visit(friend, await challengeLink(page));
  await expect(heading(friend)).toHaveText("High/Low: Liar");
  await expect(friend.getByText("A friend’s Liar challenge")).toBeVisible();
  await expect(feedback(friend)).toContainText("I may lie once");
  await guess(friend, 50);
  await expect(feedback(friend)).toContainText("too high");
  await guess(friend, 60, 70);
  await expect(friend.getByText("Your friend wins this time.")).toBeVisible();
});

test("a lost round makes a challenge too", async ({ page, otherDevice }) => {
  await dealCountry(page, "Peru");
  await loseHangman(page);
  const friend = await otherDevice();
  await visit(friend, await challengeLink(page));
  await friend.keyboard.type("peru");
  await expect(friend.locator(".comparison dd")).toHaveText(["Won with no misses", "Lost"]);
});

test("opening a link leaves a round in progress alone", async ({ page, otherDevice }) => {
  const link = await linkToItaly(await otherDevice());
  await dealCountry(page, "Peru");
  await page.keyboard.press("p");
  await visit(page, link);
  await page.keyboard.press("i");
  await expectTiles(page, "I****");
  await visit(page, "hangman");
  await expectTiles(page, "P***");
});

test("a link survives what chat apps add to it", async ({ page, otherDevice }) => {
  const link = await linkToItaly(await otherDevice());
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
    [link.slice(0, -3), "end of the link is missing"],
    [link.slice(0, -4) + (link.at(-4) === "a" ? "b" : "a") + link.slice(-3), "link is damaged"],
    [link + "a".repeat(70_000), "too long"],
    [link.replace("/play/1", "/play/3"), "Reload the page"],
  ]) {
    await visit(page, sent);
    await expect(heading(page)).toHaveText("This link won’t open");
    await expect(page.getByRole("main")).toContainText(why);
  }
});
