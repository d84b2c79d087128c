// Plays every game to its end in the oldest browsers that run here. scripts/old-browsers starts it.
import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { DIST, Host, readSite } from "../journeys/support/server.js";
import { until, withBrowser } from "./webdriver.js";

const [firefox] = process.argv.slice(2);
const BROWSERS = [
  { driver: `${firefox}/bin/geckodriver`, capabilities: { "moz:firefoxOptions": { binary: `${firefox}/bin/FirefoxApp/firefox` } } },
  { driver: "WebKitWebDriver", capabilities: {} },
];
const PICTURES = "test-results/old-browsers";
const ENTER = "\uE007";

const id = (name) => `[data-testid="${name}"]`;
const inTurn = (...names) => (browser, turn) => browser.click(id(names[turn % names.length]));
const letters = inTurn(...[..."aeinorstlubdgmchkpvyzfjqwx"].map((letter) => `key-${letter}`));
const throws = inTurn("throw-rock", "throw-paper");
const coached = async (browser) => {
  await browser.click(id("suggest"));
  await browser.type(id("guess"), ENTER);
};

/** Each game's route, its move, and the button that starts it. */
const GAMES = {
  hangman: ["hangman", letters],
  "high-low": ["high-low", coached],
  liar: ["high-low/liar", coached],
  reverse: ["high-low/reverse", inTurn("say-higher", "say-lower", "say-correct")],
  random: ["rps", throws, "opponent-random"],
  cheater: ["rps", throws, "opponent-cheater"],
  "mind-reader": ["rps", throws, "opponent-mind-reader"],
  "daily-hangman": ["daily/hangman", letters],
  "daily-high-low": ["daily/high-low", coached],
  "daily-rps": ["daily/rps", throws],
};

const has = (browser, selector) => browser.run((selector) => document.querySelector(selector) !== null, selector);

/** Whether it shows, and all of it is in the window. */
const isInView = (browser, selector) =>
  browser.run((selector) => {
    const { top, bottom, height } = document.querySelector(selector).getBoundingClientRect();
    return height > 0 && top >= 0 && bottom <= innerHeight;
  }, selector);

/** Longer than a double tap, of which the second half would be ignored. */
const pause = () => sleep(550);

async function open(browser, route) {
  await browser.go("about:blank");
  await browser.go(`${host.url}#/${route}`);
  await until(route, () => has(browser, "html[data-ready]"));
}

async function play(browser, name, [route, move, start]) {
  const keepPicture = async (state) => writeFileSync(`${PICTURES}/${browser.name}-${name}-${state}.png`, await browser.picture());
  await open(browser, route);
  if (start) await browser.click(id(start)).then(pause);
  assert(await isInView(browser, ".controls"), `${name}: the controls are off the screen`);

  assert(!(await has(browser, ".options-panel")), `${name}: the options lie open`);
  await browser.click(id("options")).then(pause);
  await keepPicture("options");
  await browser.click(id("options-done")).then(pause);
  await keepPicture("board");

  for (let turn = 0; !(await has(browser, "[data-over]")); turn++) {
    assert(turn < 40, `${name}: the round never ended`);
    await move(browser, turn);
    await (move === letters || move === throws ? sleep(80) : pause());
  }
  await until(`${name}'s ending`, () => has(browser, `${id("again")}:enabled`));
  await sleep(900);
  await keepPicture("ending");
  for (const part of ["outcome", "again"]) assert(await isInView(browser, id(part)), `${name}: ${part} is off the screen`);
}

const host = await new Host(readSite(DIST)).start();
mkdirSync(PICTURES, { recursive: true });
try {
  for (const kind of BROWSERS) {
    await withBrowser(kind, async (browser) => {
      host.sent = [];
      // The offline copy would fetch each file again, as these profiles have no cache.
      host.drops = (path) => path === "sw.js";
      await open(browser, "hangman");
      const code = host.sent.map(({ path }) => path).filter((path) => path.endsWith(".wasm"));
      assert.deepEqual(code, [...new Set(code)], `${browser.name} fetched some wasm twice`);
      host.drops = () => false;

      for (const [name, game] of Object.entries(GAMES)) await play(browser, name, game);

      await open(browser, "create");
      await browser.type(id("words"), "tea");
      const link = await until("a link", () => browser.run(() => document.getElementById("link").value));
      await play(browser, "own-words", [link.split("#/")[1], letters]);

      await open(browser, "two/hangman");
      await browser.type(id("secret"), "tea");
      assert.equal(await browser.run(() => document.querySelector(".masked").value), "•••");

      await open(browser, "stats");
      const played = await browser.run(() => [...document.querySelectorAll("[data-testid^=played-]")].map((figure) => figure.textContent));
      assert.deepEqual(played, ["3", "4", "4"]);
      console.log(`${browser.name}: every game was played to its end, and counted`);
    });
  }
} finally {
  host.stop();
}
