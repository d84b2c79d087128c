// Fits a board into what a phone's keyboard leaves of the window. On iOS that shrinks only the
// visual viewport, of which style sheets know nothing.

/** Less than any keyboard, and more than a browser's bars. In CSS pixels, like the next. */
const LEAST_KEYBOARD = 120;
/** Below this, a board shows only what typing needs. */
const LEAST_FOR_A_BOARD = 560;

export function followKeyboard() {
  const [root, view] = [document.documentElement, window.visualViewport];
  if (!view) return;

  let wasCovered = false;
  const fit = () => {
    // Pinching shrinks the viewport too, by its scale.
    const height = view.height * view.scale;
    const isTyping = Boolean(document.activeElement?.matches(".board input"));
    const isCovered = isTyping && root.clientHeight - height > LEAST_KEYBOARD;
    // Where the whole window shrinks with the keyboard, a short one is the only sign of it.
    const isShort = isCovered ? height < LEAST_FOR_A_BOARD : isTyping && height <= 480;
    root.toggleAttribute("data-keyboard-up", isShort);
    if (isCovered) root.style.setProperty("--window", `${height}px`);
    else if (wasCovered) root.style.removeProperty("--window");
    // The browser has scrolled to where the field was, before the board shrank.
    if (isCovered && view.scale <= 1) scrollTo(0, 0);
    wasCovered = isCovered;
  };
  view.addEventListener("resize", fit);
  addEventListener("focusin", fit);
}
