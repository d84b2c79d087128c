// Picks the language before the first paint. This is in ES5, like floor.js,
// whose notice is said in that language too.
(function () {
  var root = document.documentElement;
  /** @type {string[]} English is in the app itself. */
  var ours = ["en"].concat(JSON.parse(root.getAttribute("data-languages") || "[]"));

  /** @type {(wanted: string) => string | undefined} Its very tag, or else any of the same language. */
  var find = function (wanted) {
    var akin = ours.filter(function (tag) {
      return tag.split("-")[0] === wanted.toLowerCase().split("-")[0];
    });
    return akin.indexOf(wanted) < 0 ? akin[0] : wanted;
  };
  var language = (navigator.languages || [navigator.language]).map(find).filter(Boolean)[0] || "en";
  root.setAttribute("data-preferred", language);

  try {
    var chosen = localStorage.getItem("parlour:v2:setting:language") || "";
    if (ours.indexOf(chosen) >= 0) language = chosen;
  } catch (blocked) {
    // Storage is blocked, so the browser's language stands.
  }
  if (language === "en") return;

  root.lang = language;
  // It hides the first paint until say.js has been through it.
  root.setAttribute("data-unsaid", "");
})();
