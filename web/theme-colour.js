// Keeps the browser's own bars the colour of the page when a player overrides the system's theme.

export function followTheme() {
  const root = document.documentElement;
  const apply = () => {
    const chosen = root.dataset.theme;
    for (const meta of document.querySelectorAll("meta[name=theme-color]")) {
      const theme = meta.getAttribute("data-for");
      const overridden = theme === chosen ? "all" : "not all";
      const isChosen = chosen === "light" || chosen === "dark";
      meta.setAttribute("media", isChosen ? overridden : `(prefers-color-scheme: ${theme})`);
    }
  };
  new MutationObserver(apply).observe(root, { attributeFilter: ["data-theme"] });
  apply();
}
