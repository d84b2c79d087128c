import { findChrome } from "../support/find-chrome.js";
import { expect, install, test } from "../support/hosting.js";

// The headless shell installs nothing, and so has no errors to report.
test.use({ launchOptions: { executablePath: findChrome() } });

test("the browser finds the app installable", async ({ page, host }) => {
  await install(page, host);
  const session = await page.context().newCDPSession(page);
  const { errors, data } = await session.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  for (const { src } of JSON.parse(data).icons) expect(host.site.has(src), src).toBe(true);

  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  // Playwright's windows are private ones, where nothing can be installed.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
});
