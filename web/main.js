// Everything the page does outside the wasm. xtask joins these modules into one inline script.
import { followKeyboard } from "./keyboard.js";
import { loadApp } from "./load.js";
import { workOffline } from "./offline.js";
import { outlastSlowPictures } from "./pictures.js";
import { followTheme } from "./theme-colour.js";
import { outlastTranslators } from "./translators.js";

/** Lets the first page be drawn before anything else is fetched. */
const REST_AFTER_MS = 100;

// The offline copy comes last, so that it competes with nothing that the page is fetching.
const fetchTheRest = () => window.parlour.fetchTheRest().then(workOffline);
addEventListener("parlour:ready", () => setTimeout(fetchTheRest, REST_AFTER_MS), { once: true });
loadApp();
followTheme();
followKeyboard();
outlastTranslators();
outlastSlowPictures();
// The first use of Intl is slow, so it is made while the app is still on its way.
requestAnimationFrame(() => setTimeout(() => new Intl.NumberFormat(document.documentElement.lang)));
