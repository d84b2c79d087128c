// Finds text that doesn't fit where it stands.

/** Runs in the page. It returns the start of each text that leaves the window or its own box,
 * and each word of up to 14 letters that is broken over two lines. */
export function clippedTexts() {
  const BOXES = "button, .button, .choice, .card, .feedback, .radios span, .modes a, .tally div, td, th, dt, h1, dialog";
  // These scroll, or are for screen readers alone, or cut a player's own words on purpose.
  const EXEMPT = ".spoken, .grid, svg, select, textarea, script, style, noscript, .icon-button span, .language span, bdi";
  const walker = document.createTreeWalker(document.getElementById("app"), NodeFilter.SHOW_TEXT);
  const clipped = [];
  for (let text = walker.nextNode(); text; text = walker.nextNode()) {
    const holder = text.parentElement;
    if (!text.data.trim() || holder.closest(EXEMPT) || !holder.checkVisibility({ visibilityProperty: true })) continue;
    const range = document.createRange();
    range.selectNodeContents(text);
    const { left, right, width } = range.getBoundingClientRect();
    const boxes = [holder.closest(BOXES), document.documentElement].flatMap((box) => box?.getBoundingClientRect() ?? []);
    // What is only read out has a box of a pixel or two.
    const isSeen = width > 0 && boxes.every((box) => box.width > 2 && box.height > 2);
    if (isSeen && boxes.some((box) => left < box.left - 1 || right > box.right + 1)) clipped.push(text.data.slice(0, 40));
    for (const { 0: word, index } of isSeen ? text.data.matchAll(/(?<!\S)\p{L}{2,14}(?!\p{L})/gu) : []) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      if (range.getClientRects().length > 1) clipped.push(word);
    }
  }
  return clipped;
}
