// What a player does and sees, in a browser that WebDriver drives.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { ENTER, until } from "./webdriver.js";

export const PICTURES = "test-results/old-browsers";
export const DIALOG = "dialog[open]";

export const id = (name) => `[data-testid="${name}"]`;

export class Player {
  /** `host` serves the site. Each host is an origin with its own storage, so it stands for a device. */
  constructor(browser, host) {
    this.browser = browser;
    this.host = host;
  }

  // Getting about

  /** Loads a route afresh. Of a whole link, only the route is used, so it opens on this device. */
  async open(route) {
    await this.browser.go("about:blank");
    await this.browser.go(`${this.host.url}#/${route.split("#/").at(-1)}`);
    await this.waitFor("html[data-ready]");
  }

  async reload() {
    await this.browser.reload();
    await this.waitFor("html[data-ready]");
  }

  // Doing

  /** Waits until no shield would take a click: neither a sleeping screen's, nor the last click's. */
  awake() {
    return this.waitForNo(".shield");
  }

  async click(selector) {
    await this.waitFor(selector);
    await this.awake();
    // WebKit's driver doesn't always scroll to what it is to click.
    await this.browser.run((selector) => document.querySelector(selector).scrollIntoView({ block: "nearest" }), selector);
    await this.browser.click(selector);
  }

  /** Clicks the controls with these test ids, in turn. */
  async press(...names) {
    for (const name of names) await this.click(id(name));
  }

  /** Presses Hangman's keys. */
  spell(letters) {
    return this.press(...[...letters].map((letter) => `key-${letter}`));
  }

  async type(name, text) {
    await this.waitFor(id(name));
    await this.awake();
    await this.browser.type(id(name), text);
  }

  enter(name, text = "") {
    return this.type(name, text + ENTER);
  }

  // Looking

  has(selector) {
    return this.browser.run((selector) => document.querySelector(selector) !== null, selector);
  }

  waitFor(selector) {
    return until(selector, () => this.has(selector));
  }

  waitForNo(selector) {
    return until(`${selector} to go`, async () => !(await this.has(selector)));
  }

  /** The text of all that matches and shows, with " | " between the elements. */
  text(selector) {
    return this.browser.run((selector) => {
      const shown = [...document.querySelectorAll(selector)].filter((each) => each.getClientRects().length > 0);
      return shown.map((each) => each.textContent.replace(/[\u2066-\u2069]/g, "").replace(/\s+/g, " ").trim()).join(" | ");
    }, selector);
  }

  /** Waits until that text is this string, or matches this pattern. */
  async sees(selector, wanted) {
    let text;
    const isRight = async () => {
      text = await this.text(selector);
      return wanted instanceof RegExp ? wanted.test(text) : text === wanted;
    };
    await until(`${selector} to say ${wanted}`, isRight).catch((error) => assert.fail(`${error.message}. It says "${text}"`));
  }

  attribute(selector, name) {
    return this.browser.run((selector, name) => document.querySelector(selector).getAttribute(name), selector, name);
  }

  /** What a field holds, once it holds something. */
  value(name) {
    return until(`text in ${name}`, () => this.browser.run((selector) => document.querySelector(selector)?.value, id(name)));
  }

  /** Waits until it shows, and all of it is in the window. */
  seesAllOf(selector) {
    const isInView = (selector) => {
      const { top, bottom, height } = document.querySelector(selector)?.getBoundingClientRect() ?? {};
      return height > 0 && top >= 0 && bottom <= innerHeight;
    };
    return until(`${selector} to be on the screen`, () => this.browser.run(isInView, selector));
  }

  /** Waits until the image has loaded. Firefox 115 gives our SVGs no `naturalWidth`, so that can't tell. */
  seesImage(selector) {
    const decodes = (selector) => document.querySelector(selector)?.decode().then(() => true, () => false);
    return until(`${selector} to load`, () => this.browser.run(decodes, selector));
  }

  /** Waits until the screen is awake, and nothing moves that will stop. */
  async still() {
    const isMoving = () =>
      document.querySelector("[data-moving]") !== null ||
      document.getAnimations().some(({ playState, effect }) => playState === "running" && effect.getComputedTiming().endTime < Infinity);
    await this.awake();
    await until("the screen to be still", async () => !(await this.browser.run(isMoving)));
  }

  /** Keeps a picture of the screen once it is still. */
  async keepPicture(name) {
    await this.still();
    await this.keepPictureNow(name);
  }

  async keepPictureNow(name) {
    writeFileSync(`${PICTURES}/${this.browser.name}-${name}.png`, await this.browser.picture());
  }
}
