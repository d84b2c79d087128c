import { expect, test } from "@playwright/test";

const ROUTES = ["", "hangman", "high-low", "high-low/liar", "high-low/reverse", "rps", "daily", "atlas", "learn", "tests", "quiz/asia/place", "stats", "settings", "two/rps", "sets", "create"];

const violations = (page) => page.evaluate(() => window.violations);

async function open(page, route) {
  await page.goto(`./#/${route}`);
  await expect(page.locator("html")).toHaveAttribute("data-ready");
}

test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    window.violations = [];
    addEventListener("securitypolicyviolation", (event) => window.violations.push(event.effectiveDirective));
  }),
);

for (const route of ROUTES) {
  test(`#/${route} keeps to the policy, and asks only for our own files`, async ({ page, baseURL }) => {
    const strays = [];
    page.on("request", (request) => request.url().startsWith(baseURL) || strays.push(request.url()));
    page.on("response", (response) => response.status() < 400 || strays.push(response.url()));

    await open(page, route);
    await page.waitForLoadState("networkidle");
    expect(await violations(page)).toEqual([]);
    expect(strays).toEqual([]);
  });
}

test("the policy refuses inline code that isn't ours, and any other origin", async ({ page, baseURL }) => {
  await open(page, "");
  // The same test server, under a name that makes it another origin.
  const elsewhere = baseURL.replace("127.0.0.1", "localhost");
  await page.evaluate((elsewhere) => {
    const add = (tag, properties) => document.body.append(Object.assign(document.createElement(tag), properties));
    add("script", { textContent: "void 0" });
    add("style", { textContent: "p {}" });
    add("img", { src: `${elsewhere}icons/icon.svg` });
    fetch(elsewhere).catch(() => {});
  }, elsewhere);

  await expect
    .poll(async () => new Set(await violations(page)))
    .toEqual(new Set(["script-src-elem", "style-src-elem", "img-src", "connect-src"]));
});

test("the policy lets a file made in the page be downloaded", async ({ page }) => {
  await open(page, "");
  const download = page.waitForEvent("download");
  await page.evaluate(() => {
    const href = URL.createObjectURL(new Blob(["saved"]));
    Object.assign(document.createElement("a"), { href, download: "parlour.txt" }).click();
  });
  expect(await (await download).failure()).toBeNull();
  expect(await violations(page)).toEqual([]);
});
