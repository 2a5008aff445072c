// Chooses the language, and starts the page if the browser can run it.

import { readStored } from "./lib/storage";

const { chosen_language, fallback_language, engine, words } = SETTINGS;

const normalised = (tag: string) => tag.replace("_", "-").toLowerCase();
const family = (tag: string) => normalised(tag).split("-")[0];

function nearestLanguage(tag: string | null) {
  if (!tag) return undefined;
  const known = Object.keys(words).sort();
  return (
    known.find((code) => normalised(code) === normalised(tag)) ?? known.find((code) => family(code) === family(tag))
  );
}

const tags = [chosen_language, readStored("language"), ...(navigator.languages ?? [navigator.language])];
const language = tags.map(nearestLanguage).find(Boolean) ?? fallback_language;
document.documentElement.lang = language.replace("_", "-");

function showMessage(key: "loading" | "too_old" | "failed") {
  const message = document.getElementById("start-message");
  if (message) message.textContent = words[language]?.[key] ?? "";
  document.body.classList.toggle("stuck", key !== "loading");
}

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
const runsPython = () => "WebAssembly" in self && WebAssembly.validate(new Uint8Array(SIMD_MODULE));

if (runsPage && (!engine || (runsPython() && hasModuleWorkers()))) {
  showMessage("loading");
  addEventListener("kbscore-failed", () => showMessage("failed"));
  const script = Object.assign(document.createElement("script"), { type: "module", src: "main.js" });
  script.onerror = () => showMessage("failed");
  document.head.appendChild(script);
} else showMessage("too_old");
