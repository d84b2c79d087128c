import { choose, dealCountry, expect, expectOutcome, reload, settle, setOption, test, visit } from "../support/play.js";

/** Notes the pitch of each note that is started, and each vibration. */
test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    window.made = { notes: [], pulses: [] };
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      window.made.notes.push(this.frequency.value);
      start.call(this, when);
    };
    navigator.vibrate = (pattern) => window.made.pulses.push(pattern) > 0;
  }),
);

/** What has been heard and felt since the last call. */
async function made(page) {
  await settle(page);
  return page.evaluate(() => ({ notes: window.made.notes.splice(0), pulses: window.made.pulses.splice(0) }));
}

const NOTHING = { notes: [], pulses: [] };

test.use({ hasTouch: true });

test("a computer is offered no vibration, though its browser has the function", async ({ otherDevice }) => {
  const computer = await otherDevice({ hasTouch: false });
  await visit(computer, "settings");
  expect(await computer.evaluate(() => typeof navigator.vibrate)).toBe("function");
  await expect(computer.getByRole("group", { name: "Sound" })).toBeVisible();
  await expect(computer.getByRole("group", { name: "Vibration" })).toHaveCount(0);
});

test("there is no sound or vibration until the player turns it on", async ({ page }) => {
  await dealCountry(page, "Italy");
  await page.keyboard.type("zitaly");
  await expectOutcome(page, "won");
  expect(await made(page)).toEqual(NOTHING);
});

test("with sound on, a miss is low, a win rises, a loss falls, and a reload is silent", async ({ page }) => {
  await dealCountry(page, "Italy");
  await setOption(page, "Sound", "On");
  expect((await made(page)).notes).not.toEqual([]);

  const after = async (keys) => {
    await page.keyboard.type(keys.slice(0, -1));
    await made(page);
    await page.keyboard.type(keys.at(-1));
    const { notes, pulses } = await made(page);
    expect(pulses).toEqual([]);
    return notes;
  };
  const [miss, hit, win] = [await after("z"), await after("i"), await after("taly")];
  expect(Math.max(...miss)).toBeLessThan(Math.min(...hit));
  expect(win.at(-1)).toBeGreaterThan(win[0]);
  await reload(page);
  await expectOutcome(page, "won");
  expect(await made(page)).toEqual(NOTHING);

  await dealCountry(page, "Italy");
  const loss = await after("zqxjw");
  expect(loss.at(-1)).toBeLessThan(loss[0]);
});

test("vibration is a choice of its own, in the settings and in a daily round's options", async ({ page }) => {
  await visit(page, "settings");
  await choose(page, "Vibration", "On");
  await visit(page, "daily/rps");
  await made(page);
  await page.keyboard.press("r");
  expect(await made(page)).toEqual({ notes: [], pulses: [expect.any(Array)] });
  await setOption(page, "Vibration", "Off");
  await page.keyboard.press("r");
  expect(await made(page)).toEqual(NOTHING);
});
