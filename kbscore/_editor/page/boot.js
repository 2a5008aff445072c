// Chooses the language, and starts the page if the browser can run it. Old browsers must be able to parse this file.

(() => {
  const { chosen, fallback, host, words } = SETTINGS;

  function remembered() {
    try {
      return localStorage.getItem("kbscore:language");
    } catch (_error) {
      return null; // Storage is switched off.
    }
  }

  const tags = [chosen, remembered(), ...(navigator.languages || [navigator.language])];
  const plain = (tag) => String(tag).replace("_", "-").toLowerCase();
  const family = (tag) => plain(tag).split("-")[0];
  const known = Object.keys(words).sort();
  const nearest = (tag) =>
    known.find((code) => plain(code) === plain(tag)) || known.find((code) => family(code) === family(tag));
  const language = tags.map(nearest).find(Boolean) || fallback;
  document.documentElement.lang = language.replace("_", "-");

  const say = (sentence) => {
    for (const place of document.querySelectorAll("#start-message")) place.textContent = words[language][sentence];
    document.body.classList.toggle("stuck", sentence !== "loading");
  };

  // A module with one function that returns a 128-bit vector. Browsers that have those have all that Pyodide needs.
  const VECTORS = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123];
  const runsPage = "structuredClone" in self && "HTMLDialogElement" in self && "hasOwn" in Object;
  const runsPython = "WebAssembly" in self && WebAssembly.validate(new Uint8Array(VECTORS));
  if (!runsPage || (host === "device" && !runsPython)) return say("tooOld");

  say("loading");
  addEventListener("kbscore-failed", () => say("failed"));
  const script = Object.assign(document.createElement("script"), { type: "module", src: "main.js" });
  script.onerror = () => say("failed");
  document.head.appendChild(script);
})();
