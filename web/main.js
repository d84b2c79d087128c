// Everything the page does outside the wasm. xtask joins these modules into one inline script.
import { followKeyboard } from "./keyboard.js";
import { loadApp } from "./load.js";
import { workOffline } from "./offline.js";
import { outlastSlowPictures } from "./pictures.js";
import { followTheme } from "./theme-colour.js";
import { outlastTranslators } from "./translators.js";

// Only once the game is playable, so that filling the cache never competes with loading.
addEventListener("parlour:ready", workOffline, { once: true });
loadApp();
followTheme();
followKeyboard();
outlastTranslators();
outlastSlowPictures();
// The first use of Intl is slow, so it is made while the app is still on its way.
requestAnimationFrame(() => setTimeout(() => new Intl.NumberFormat(document.documentElement.lang)));
