// Tells a browser that cannot run the game why. The build puts this file inside index.html, to
// run before anything else. It keeps to ES5, since an old browser must get through it.
(function () {
  function recent() {
    try {
      new RegExp("(?<=a)"); // came to Safari with the class syntax that Pyodide uses
      return CSS.supports("selector(:has(a)) and (color: color-mix(in srgb, red, red))");
    } catch (error) {
      return false;
    }
  }

  var old = !recent();
  if (!old && window.WebAssembly) return;

  var languages = JSON.parse(document.getElementById("release").textContent).languages;
  var wanted = navigator.language.toLowerCase().split("-")[0];
  var code = "en";
  for (var known in languages) if (known.split("-")[0] === wanted) code = known;
  var t = function (english) {
    return languages[code].words[english] || english;
  };
  var message = document.createElement("p");
  message.setAttribute("role", "alert");
  message.textContent = old
    ? t("This browser is too old for the game. It needs Chrome or Edge 111, Firefox 121, or Safari or iOS 16.4.")
    : t("The game needs WebAssembly, which is turned off in this browser. Lockdown Mode and strict security settings turn it off.");
  var bar = document.querySelector("progress");
  bar.parentNode.replaceChild(message, bar);
  document.documentElement.lang = code;
  document.body.setAttribute("data-phase", "failed");
})();
