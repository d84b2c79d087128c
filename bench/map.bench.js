// How many frames a second the atlas's map draws while it is dragged.
import { RUNS, SETTING, byId, goTo, openApp } from "./support/play.js";
import { median, report } from "./support/report.js";
import { hostParlour, withNewProfile } from "./support/rig.js";

const FRAMES = 120;

/**
 * Runs in the page, while a button is down on the chart. It moves the pointer once in each frame,
 * round a circle, and returns the mean time from one frame to the next.
 * @param {[string, number]} selectorAndFrames
 */
async function dragInPage([selector, frames]) {
  const chart = /** @type {Element} */ (document.querySelector(selector));
  const { x, y, width, height } = chart.getBoundingClientRect();
  const views = new Set();
  const start = await new Promise(requestAnimationFrame);
  let end = start;
  for (let frame = 0; frame < frames; frame++) {
    const [clientX, clientY] = [x + width / 2 + 80 * Math.cos(frame / 9), y + height / 2 + 80 * Math.sin(frame / 9)];
    chart.dispatchEvent(new PointerEvent("pointermove", { pointerId: 1, clientX, clientY, bubbles: true }));
    end = await new Promise(requestAnimationFrame);
    views.add(chart.getAttribute("viewBox"));
  }
  if (views.size < frames * 0.9) throw new Error("The map didn't follow the pointer.");
  return (end - start) / frames;
}

const host = await hostParlour();
const rows = await withNewProfile(async (profile) => {
  const page = await openApp(profile, host.url);
  await goTo(page, "atlas");
  const chart = page.locator(byId("chart"));
  const measured = [];
  for (const [name, zooms] of /** @type {const} */ ([["half the world", 1], ["a continent", 1], ["a few countries", 2]])) {
    for (let zoom = 0; zoom < zooms; zoom++) await chart.press("+");
    const times = [];
    for (let run = 0; run < RUNS; run++) {
      await chart.hover();
      await page.mouse.down();
      times.push(await page.evaluate(dragInPage, /** @type {[string, number]} */ ([byId("chart"), FRAMES])));
      await page.mouse.up();
      await page.waitForTimeout(600);
    }
    measured.push({ name: `A frame, dragging ${name}`, value: median(times) });
  }
  return measured;
});
host.stop();

/** @type {(time: number) => string} */
const format = (time) => `${time.toFixed(1)} ms, or ${Math.round(1000 / time)} a second`;
console.log(`Medians of ${RUNS} drags of ${FRAMES} frames. ${SETTING}\n`);
report(rows.map((row) => ({ ...row, format, must: 1000 / 30, goal: 1000 / 59.5 })));
