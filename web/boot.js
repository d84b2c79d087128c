// Runs before the first paint, so the page never flashes the wrong theme or the wrong screen.
{
  const root = document.documentElement;

  try {
    const theme = localStorage.getItem("parlour:v1:setting:theme");
    if (theme === "light" || theme === "dark") root.dataset.theme = theme;
  } catch {
    // Storage is blocked, so the system's theme stands.
  }

  const markStart = () => {
    root.dataset.start = ["", "#", "#/"].includes(location.hash) ? "menu" : "page";
  };
  markStart();
  addEventListener("hashchange", markStart);
  addEventListener("parlour:ready", () => removeEventListener("hashchange", markStart));
}
