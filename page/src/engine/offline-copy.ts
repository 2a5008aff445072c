// Having the browser keep a copy of the whole site, and saying so if that fails.

import { store } from "../store";
import { showToast } from "../ui/Toast";
import { _ } from "../words";

export const noOfflineCopy = () =>
  _("kbscore could not download all its files, so it does not work without a network yet.");

const isInstalled = (worker: ServiceWorker) =>
  new Promise<boolean>((resolve) => {
    const report = () => worker.state !== "installing" && resolve(worker.state !== "redundant");
    worker.addEventListener("statechange", report);
  });

/** Another site on the same host, or the browser itself, may have deleted the copy. The worker then fills it again. */
const isComplete = (worker: ServiceWorker) =>
  new Promise<boolean>((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    worker.postMessage("check", [port2]);
  });

/** Returns whether the site now works offline. It still does if only the download of a newer version has failed. */
async function install() {
  const registration = await navigator.serviceWorker.register("offline.js");
  if (registration.active && (await isComplete(registration.active))) return true;
  return registration.installing ? isInstalled(registration.installing) : registration.waiting !== null;
}

export async function keepOfflineCopy() {
  store.lacksOfflineCopy.value = false;
  store.lacksOfflineCopy.value = !(await install().catch(() => false));
  if (!store.lacksOfflineCopy.value) return;
  showToast(noOfflineCopy());
  addEventListener("online", keepOfflineCopy, { once: true });
}
