// What the journeys for two sides share.
import { expect, pressByKeys, settle } from "./play.js";

export const scores = (page) => page.locator("[data-testid^=score-]");
export const expectScore = (page, ...both) => expect(scores(page)).toHaveText(both.map(String));
export const expectTurn = (page, name) => expect(page.locator(".side[aria-current] bdi")).toHaveText(name);

/** Types a secret, and stops at the screen for passing the device. */
export async function hide(page, secret) {
  await page.getByTestId("secret").fill(String(secret));
  await page.getByTestId("secret").press("Enter");
  await expect(page.getByTestId("ready")).toBeFocused();
}

export async function ready(page) {
  await pressByKeys(page.getByTestId("ready"));
  await expect(page.getByTestId("ready")).toBeHidden();
  await settle(page);
}

/** All that the page holds, or tells a screen reader or the browser's history. */
export async function everythingIn(page) {
  await settle(page);
  const browser = await page.context().newCDPSession(page);
  const { nodes } = await browser.send("Accessibility.getFullAXTree");
  const spoken = nodes.map((node) => [node.name?.value, node.value?.value, node.description?.value].join("|"));
  const held = await page.evaluate(() => [
    document.getElementById("app").innerHTML,
    ...[...document.querySelectorAll("input")].map((field) => field.value),
    document.activeElement.outerHTML,
    document.title,
    location.hash,
    history.state,
  ]);
  return [...held, ...spoken].join("\n");
}
