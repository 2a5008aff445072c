// Chooses the language, and starts the page if the browser can run it. Old browsers must be able to parse this file.

(() => {
  const { chosen, fallback, host, words } = SETTINGS;

  function storedLanguage() {
    try {
      return localStorage.getItem("kbscore:language");
    } catch (_error) {
      return null; // Storage is switched off.
    }
  }

  const tags = [chosen, storedLanguage(), ...(navigator.languages || [navigator.language])];
  const normalised = (tag) => String(tag).replace("_", "-").toLowerCase();
  const family = (tag) => normalised(tag).split("-")[0];
  const known = Object.keys(words).sort();
  const nearest = (tag) =>
    known.find((code) => normalised(code) === normalised(tag)) || known.find((code) => family(code) === family(tag));
  const language = tags.map(nearest).find(Boolean) || fallback;
  document.documentElement.lang = language.replace("_", "-");

  const showMessage = (key) => {
    for (const element of document.querySelectorAll("#start-message")) element.textContent = words[language][key];
    document.body.classList.toggle("stuck", key !== "loading");
  };

  /** Only a browser with module workers reads the option `type`. Throwing there stops the worker from starting. */
  function hasModuleWorkers() {
    const wasRead = new Error();
    const options = Object.defineProperty({}, "type", {
      get() {
        throw wasRead;
      },
    });
    try {
      new Worker("settings.js", options).terminate();
      return false;
    } catch (error) {
      return error === wasRead;
    }
  }

  // A WebAssembly module that uses 128-bit vectors (SIMD), which Pyodide needs.
  const SIMD_MODULE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123];
  const runsPage = "structuredClone" in self && "HTMLDialogElement" in self && "hasOwn" in Object;
  const runsPython = "WebAssembly" in self && WebAssembly.validate(new Uint8Array(SIMD_MODULE));
  if (!runsPage || (host === "device" && !(runsPython && hasModuleWorkers()))) return showMessage("tooOld");

  showMessage("loading");
  addEventListener("kbscore-failed", () => showMessage("failed"));
  const script = Object.assign(document.createElement("script"), { type: "module", src: "main.js" });
  script.onerror = () => showMessage("failed");
  document.head.appendChild(script);
})();
