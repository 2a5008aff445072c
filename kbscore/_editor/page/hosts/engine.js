// The page's one way of asking the engine, whether that runs in a local server or in a worker.

import { _, languageTag, state } from "../game/state.js";
import { toast } from "../lib/dom.js";
import * as device from "./device.js";
import * as server from "./server.js";

export const onDevice = SETTINGS.host === "device";

export class CallError extends Error {
  /** `status` is that of HTTP, or 0 when there was no answer. */
  constructor(status, messages = []) {
    super(`status ${status}`);
    this.status = status;
    this.messages = messages;
  }
}

/** `data` is bytes that go with the call. Throws `Refused`. */
export async function ask(call, body = {}, data = new Uint8Array()) {
  const message = new Blob([`${JSON.stringify({ language: document.documentElement.lang, ...body })}\n`, data]);
  const { status, answer } = await (onDevice ? device : server).send(call, message);
  if (status !== 200) throw new CallError(status, answer?.messages);
  return answer;
}

/** Ask about the game as it is shown. */
export const askAboutGame = (call, body = {}) => {
  const { name, draft, place } = state.game;
  return ask(call, { name, draft, ...place, ...body });
};

/** Anything but a refusal is a fault in the page, and is thrown on. */
export function asCallError(error) {
  if (error instanceof CallError) return error;
  throw error;
}

export function errorMessage(error) {
  const { status, messages } = asCallError(error);
  if (messages.length) return messages.join(" ");
  if (status === 507) return _("This device has no room left, or its browser does not let kbscore store games.");
  return [0, 403].includes(status) ? _("This needs the connection to kbscore.") : _("kbscore could not do that.");
}

/** Tell the user why a question went unanswered. */
export const showError = (error) => toast(errorMessage(error));

/** Makes a queue, in which each job meets the game as the one before left it. */
export function createQueue() {
  let last = Promise.resolve();
  return (job) => {
    last = last.then(job).catch(showError);
    return last;
  };
}

export async function setLanguage(language) {
  state.pageData = await ask("page-data", { language });
  document.documentElement.lang = languageTag(state.pageData.language);
}
