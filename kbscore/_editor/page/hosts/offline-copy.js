// Having the browser keep a copy of the whole site, and saying so if that fails.

import { button } from "../components/widgets.js";
import { _, render } from "../game/state.js";
import { h, toast } from "../lib/dom.js";

let hasFailed = false;

const warning = () => _("kbscore could not download all its files, so it does not work without a network yet.");

const installationEnds = (worker) =>
  new Promise((done) => {
    worker.addEventListener("statechange", () => worker.state !== "installing" && done(worker.state));
  });

/** Returns whether the site now works offline. It still does if only the download of a newer version has failed. */
async function install() {
  const registration = await navigator.serviceWorker.register("offline.js");
  if (registration.active || registration.waiting) return true;
  return registration.installing !== null && (await installationEnds(registration.installing)) !== "redundant";
}

export async function installForOffline() {
  hasFailed = false;
  render();
  hasFailed = !(await install().catch(() => false));
  if (hasFailed) toast(warning());
  render();
}

addEventListener("online", () => hasFailed && installForOffline());

export const offlineNotice = () =>
  hasFailed && h("div", { class: "notice" }, h("p", {}, warning()), button(_("Try again"), installForOffline));
