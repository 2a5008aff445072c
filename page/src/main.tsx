// Starts the page. It does not wait for the engine.

import { render } from "preact";
import { App } from "./App";
import { startEngine } from "./engine/device";
import { CallError, errorMessage, onDevice } from "./engine/errors";
import { keepOfflineCopy } from "./engine/offline-copy";
import { startSyncing } from "./game/sync";
import { isolateRightToLeftText } from "./lib/right-to-left";
import { startRouting } from "./routing";
import { setLanguage } from "./store";
import { showToast } from "./ui/Toast";

// Any call that fails, and that nothing else deals with, is reported as a message.
addEventListener("unhandledrejection", (event) => {
  if (!(event.reason instanceof CallError)) return;
  event.preventDefault();
  showToast(errorMessage(event.reason));
});

async function start() {
  await setLanguage(document.documentElement.lang.replace("-", "_"));
  isolateRightToLeftText();
  startSyncing();
  startRouting();
  document.body.replaceChildren();
  render(<App />, document.body);
  if (onDevice) startEngine().then(keepOfflineCopy);
}

start().catch((error) => {
  dispatchEvent(new Event("kbscore-failed"));
  console.error(error);
});
