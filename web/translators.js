// Keeps the app true while a browser translates the page.
//
// A translator puts <font> elements in the place of text nodes, and Yew goes on writing to the
// nodes that are gone. So each is put back, emptied, before its translation. When Yew changes, moves
// or removes one, the translation goes, and the translator finds new text to work on.

/**
 * @typedef {object} Passage Text nodes of one parent, and what stands for them.
 * @property {Map<Text, string>} originals Each with the text that it had.
 * @property {Node[]} translations
 */

/** @type {WeakMap<Node, Passage>} By each of its nodes. */
const passages = new WeakMap();

export function outlastTranslators() {
  const observer = new MutationObserver((changes) => {
    for (const change of changes) {
      const written = change.type === "characterData" ? change.target : undefined;
      for (const node of written ? [written] : change.removedNodes) untranslate(node, written);
    }
    for (const text of keepReplacedText(changes)) observer.observe(text, { characterData: true });
    // Our own changes are no news.
    observer.takeRecords();
  });
  observer.observe(/** @type {Node} */ (document.getElementById("app")), { childList: true, subtree: true });
}

/**
 * Ends the translation that a node is part of, if any.
 * @param {Node} node
 * @param {Node | undefined} written A text node that has new text of its own.
 */
function untranslate(node, written) {
  const passage = passages.get(node);
  if (!passage) return;
  for (const [text, original] of passage.originals) {
    passages.delete(text);
    if (text !== written && text.data === "") text.data = original;
  }
  for (const translation of passage.translations) {
    passages.delete(translation);
    translation.parentNode?.removeChild(translation);
  }
}

/**
 * @param {MutationRecord[]} changes
 * @returns {Text[]} The nodes that were put back.
 */
function keepReplacedText(changes) {
  const isTranslation = (/** @type {Node} */ node) => node.nodeName === "FONT";
  const translated = changes.filter(({ target, addedNodes }) => !isTranslation(target) && [...addedNodes].some(isTranslation));
  return [...new Set(translated.map(({ target }) => target))].flatMap((parent) => {
    const here = changes.filter(({ target }) => target === parent);
    const added = here.flatMap(({ addedNodes }) => [...addedNodes]);
    const removed = here.flatMap(({ removedNodes }) => [...removedNodes]);
    const translations = [...parent.childNodes].filter((node) => isTranslation(node) && added.includes(node));
    const texts = [...new Set(removed)].filter((node) => node instanceof Text).filter((text) => text.parentNode !== parent && text.data);
    if (translations.length === 0) return [];

    /** @type {Passage} */
    const passage = { originals: new Map(texts.map((text) => [text, text.data])), translations };
    for (const [place, text] of texts.entries()) {
      // Some translators wrap the node itself.
      text.parentNode?.replaceChild(text.cloneNode(), text);
      text.data = "";
      parent.insertBefore(text, translations[Math.min(place, translations.length - 1)]);
    }
    for (const node of [...texts, ...translations]) passages.set(node, passage);
    return texts;
  });
}
