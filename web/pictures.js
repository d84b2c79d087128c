// A browser shows nothing for a picture that hangs. This makes it fail instead, so that its text
// shows and the app hears of it. It is put back if it does arrive.

/** As long as src/browser/downloads.rs allows any other file. */
const PICTURE_PATIENCE_MS = 5000;

export function outlastSlowPictures() {
  new MutationObserver(() => {
    for (const picture of document.images) {
      if (picture.alt && !picture.complete) setTimeout(giveUp, PICTURE_PATIENCE_MS, picture, picture.src);
    }
  }).observe(document.body, { childList: true, subtree: true, attributeFilter: ["src"] });
}

/**
 * @param {HTMLImageElement} picture
 * @param {string} src What it was waiting for. The app may give it another at any time.
 */
function giveUp(picture, src) {
  if (picture.complete || picture.src !== src) return;
  const spare = new Image();
  spare.onload = () => {
    if (picture.dataset.late === src && !picture.getAttribute("src")) picture.src = src;
  };
  spare.src = picture.dataset.late = src;
  picture.src = "";
}
