// An offline copy whose site has gone elsewhere, and what only looks like that.
import { axeViolations } from "../support/axe.js";
import { expect, install, test, visit } from "../support/hosting.js";
import { download } from "../support/play.js";
import { Host } from "../support/server.js";

const notice = (page) => page.getByTestId("moved");

/** Does what a player coming back to the tab does, and returns whether the worker finds a move. */
function comeBack(page) {
  return page.evaluate(() => {
    const verdict = new Promise((resolve) => navigator.serviceWorker.addEventListener("message", ({ data }) => "hasMoved" in data && resolve(data.hasMoved)));
    document.dispatchEvent(new Event("visibilitychange"));
    return verdict;
  });
}

test.beforeEach(({ page, host }) => install(page, host));

test("a copy whose address redirects says so, offers the export, and asks no other host", async ({ page, host, release }) => {
  const newHost = await new Host(release).start();
  host.diverts = (path) => ({ status: 301, to: newHost.url + path });
  await visit(page, host);
  await expect(notice(page)).toContainText("seems to have a new web address");
  newHost.stop();
  expect(newHost.sent).toEqual([]);
  expect(await axeViolations(page, { within: ".banner" })).toEqual([]);

  await notice(page).getByRole("link", { name: "Export" }).click();
  expect(JSON.parse(await download(page, "export"))).toHaveProperty("version");
  await notice(page).getByRole("button", { name: "Close" }).click();
  await comeBack(page);
  await expect(notice(page)).toHaveCount(0);
});

test("so does one whose site is gone or at another path, until the site is back", async ({ page, host, release }) => {
  host.site = new Map([...release, ...["sw.js", "index.html"].map((path) => [`new/${path}`, release.get(path)])]);
  const toNewPath = (path) => (path.startsWith("new/") ? undefined : { status: 308, to: `new/${path}` });
  for (const diverts of [() => ({ status: 404 }), () => ({ status: 410 }), toNewPath]) {
    host.diverts = diverts;
    await comeBack(page);
    await expect(notice(page)).toBeVisible();
    host.diverts = () => undefined;
    await comeBack(page);
    await expect(notice(page)).toHaveCount(0);
  }
});

test("a sign-in page, a host's fault and a lost connection are no move", async ({ page, host }) => {
  for (const diverts of [
    () => ({ status: 200 }),
    () => ({ status: 511 }),
    (path) => (path === "sign-in" ? { status: 200 } : { status: 302, to: "sign-in" }),
    () => ({ status: 503 }),
    (path) => (path === "sw.js" ? { status: 404 } : undefined),
  ]) {
    host.diverts = diverts;
    expect(await comeBack(page), String(diverts)).toBe(false);
  }

  const until = Date.now() + 3000;
  host.diverts = () => (Date.now() < until ? { status: 404 } : undefined);
  expect(await comeBack(page)).toBe(false);

  host.drops = () => true;
  await visit(page, host);
  await page.waitForTimeout(10_000);
  await expect(notice(page)).toHaveCount(0);
});
