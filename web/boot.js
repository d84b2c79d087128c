// Runs before the first paint, so that the page never flashes the wrong theme or the wrong screen,
// and so that all it needs to start is fetched at once. xtask joins it with what it imports.
import { fetchNow, textFile } from "./downloads.js";
import { fetchTheRest, filesOfPart, linkMain, loadPart, partOfAddress } from "./parts.js";
import { fetchFirstWords, fetchWords } from "./words.js";

const root = document.documentElement;

try {
  const theme = localStorage.getItem("parlour:v2:setting:theme") ?? localStorage.getItem("parlour:v1:setting:theme");
  if (theme === "light" || theme === "dark") root.dataset.theme = theme;
} catch {
  // Storage is blocked, so the system's theme stands.
}

const wasm = fetch(`${root.dataset.app}app-main.wasm`);
// load.js deals with a failure.
wasm.catch(() => {});

const followAddress = () => {
  root.dataset.start = ["", "#", "#/"].includes(location.hash) ? "menu" : "page";
  const part = partOfAddress();
  // After a failure, the app asks again, and says so if that fails too.
  if (part) fetchNow(filesOfPart(part)).catch(() => {});
};
followAddress();
fetchFirstWords(partOfAddress());
addEventListener("hashchange", followAddress);
addEventListener("parlour:ready", () => removeEventListener("hashchange", followAddress));

window.parlour = {
  wasm,
  linkMain,
  loadPart,
  fetchTheRest,
  fetchWords,
  fetchText: async (address) => (await fetchNow([textFile(address)]))[0],
};
