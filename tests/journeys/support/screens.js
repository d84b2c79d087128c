// The screens that the layout is measured on.

export const PHONE = { width: 360, height: 640 };
export const NARROW = { width: 320, height: 568 };
export const SIDEWAYS = { width: 640, height: 360 };
export const DESKTOP = { width: 1280, height: 800 };

/** For `toBeInViewport`. */
export const WHOLLY = { ratio: 0.99 };

/** How far the page can scroll, in pixels.
 * @type {(page: import("@playwright/test").Page) => Promise<{ across: number, down: number }>} */
export function overflow(page) {
  return page.evaluate(() => {
    const root = document.documentElement;
    return { across: root.scrollWidth - root.clientWidth, down: root.scrollHeight - root.clientHeight };
  });
}

/** For `test.use`. Without it, a journey's browser asks for less motion. */
export const WITH_MOTION = { contextOptions: { reducedMotion: "no-preference" } };
