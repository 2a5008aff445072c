// The page's one way of asking the engine, whether that runs in a local server or in a worker.

import { _, state, tagOf } from "../game/state.js";
import { toast } from "../lib/dom.js";
import * as device from "./device.js";
import * as server from "./server.js";

export const onDevice = SETTINGS.host === "device";

export class Refused extends Error {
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
  if (status !== 200) throw new Refused(status, answer?.messages);
  return answer;
}

/** Ask about the game as it is shown. */
export const askAboutGame = (call, body = {}) => {
  const { name, draft, place } = state.game;
  return ask(call, { name, draft, ...place, ...body });
};

/** Anything but a refusal is a fault in the page, and is thrown on. */
export function refusal(error) {
  if (error instanceof Refused) return error;
  throw error;
}

export function reasonFor(error) {
  const { status, messages } = refusal(error);
  if (messages.length) return messages.join(" ");
  if (status === 507) return _("This device has no room left, or its browser does not let kbscore store games.");
  return [0, 403].includes(status) ? _("This needs the connection to kbscore.") : _("kbscore could not do that.");
}

/** Tell the user why a question went unanswered. */
export const explain = (error) => toast(reasonFor(error));

/** Makes a queue, in which each job meets the game as the one before left it. */
export function queue() {
  let last = Promise.resolve();
  return (job) => {
    last = last.then(job).catch(explain);
    return last;
  };
}

export async function speak(language) {
  state.kit = await ask("kit", { language });
  document.documentElement.lang = tagOf(state.kit.language);
}
