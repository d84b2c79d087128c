// Runs before the first paint, so that the page never flashes the wrong theme or the wrong screen,
// and so that all it needs to start is fetched at once.
{
  const root = document.documentElement;

  try {
    const theme = localStorage.getItem("parlour:v2:setting:theme") ?? localStorage.getItem("parlour:v1:setting:theme");
    if (theme === "light" || theme === "dark") root.dataset.theme = theme;
  } catch {
    // Storage is blocked, so the system's theme stands.
  }

  /** @param {string} file */
  const preload = (file) => {
    const link = { rel: "preload", as: "fetch", crossOrigin: "anonymous", href: root.dataset.app + file };
    document.head.appendChild(Object.assign(document.createElement("link"), link));
  };

  /** @type {Record<string, string[]>} From src/app/parts.json: how the addresses of each part's pages begin. */
  const startsOf = JSON.parse(root.dataset.starts ?? "{}");
  /** @type {Record<string, string[]>} */
  const filesOf = JSON.parse(root.dataset.parts ?? "{}");
  const asked = new Set();

  /** The longest start that is listed decides. `*` stands for a number or a code. */
  const partOfAddress = () => {
    const pieces = (location.hash.match(/[\w-]+/g) ?? []).map((piece) => piece.replace(/^\d.*/, "*"));
    for (; pieces.length > 0; pieces.pop()) {
      const part = Object.keys(startsOf).find((name) => startsOf[name].includes(pieces.join("/")));
      if (part) return part;
    }
    return undefined;
  };

  const followAddress = () => {
    root.dataset.start = ["", "#", "#/"].includes(location.hash) ? "menu" : "page";
    for (const file of filesOf[partOfAddress() ?? ""] ?? []) {
      if (!asked.has(file)) preload(file);
      asked.add(file);
    }
  };
  followAddress();
  addEventListener("hashchange", followAddress);
  addEventListener("parlour:ready", () => removeEventListener("hashchange", followAddress));
}
