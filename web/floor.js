// Tells a browser from below the floor (package.json's browserslist) that it is too old. This is in
// ES5, since such a browser may be unable to parse any other script of ours.
(function () {
  var hasLayout = window.CSS && CSS.supports("container-type", "size");
  if (hasLayout && window.HTMLDialogElement) return;
  document.getElementsByTagName("html")[0].setAttribute("data-too-old", "");
  document.querySelectorAll("#app")[0].setAttribute("hidden", "");
  document.body.insertAdjacentHTML("beforeend", document.querySelectorAll("#notice-too-old")[0].innerHTML);
})();
