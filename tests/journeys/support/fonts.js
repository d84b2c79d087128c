// For journeys that measure the layout. They set it in DejaVu, as many Linux machines do, so that
// their result is the same whichever fonts this one has. Few system fonts are wider.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const FACES = [
  ["sans", "400", "normal"],
  ["sans", "700", "normal"],
  ["serif", "400", "italic"],
  ["serif", "700", "normal"],
].map(([kind, weight, style]) => {
  const file = `@fontsource/dejavu-${kind}/files/dejavu-${kind}-latin-${weight}-${style}.woff2`;
  const base64 = readFileSync(createRequire(import.meta.url).resolve(file), "base64");
  return { family: `wide-${kind}`, descriptors: { weight, style }, base64 };
});

/** Runs in the page. Its policy allows no font file and no added `<style>`, but allows these. */
function addFonts(faces) {
  for (const { family, descriptors, base64 } of faces) {
    const text = atob(base64);
    const bytes = new Uint8Array(text.length).map((_, place) => text.charCodeAt(place));
    document.fonts.add(new FontFace(family, bytes, descriptors));
  }
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(":root { --sans: wide-sans; --serif: wide-serif; }");
  document.adoptedStyleSheets = [sheet];
}

/** For `test.beforeEach`. */
export const useWideFonts = ({ context }) => context.addInitScript(addFonts, FACES);
