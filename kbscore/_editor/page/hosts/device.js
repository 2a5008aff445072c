// The calls in a worker, with the games kept in the browser's storage.

import { byId } from "../lib/dom.js";
import { readStored, removeStored, store, storedKeysUnder } from "../lib/storage.js";

const GAME = "game:";
const CALLS_THAT_READ_GAMES = ["games", "new", "import", "load", "revision", "save", "export", "link"];

/** @type {Worker | undefined} */
let worker;
const waiting = new Map();
let calls = 0;

function start() {
  const started = new Worker("hosts/worker.js", { type: "module" });
  started.onmessage = ({ data }) => {
    if ("progress" in data) return byId("progress").setAttribute("value", data.progress);
    waiting.get(data.id)(JSON.parse(data.reply));
    waiting.delete(data.id);
  };
  started.onerror = () => {
    for (const answer of waiting.values()) answer({ status: 0 });
    waiting.clear();
    worker = undefined;
  };
  started.postMessage({ engine: SETTINGS.engine, numpy: SETTINGS.numpy });
  return started;
}

export async function send(call, message) {
  worker ??= start();
  const bytes = await message.arrayBuffer();
  const names = CALLS_THAT_READ_GAMES.includes(call) ? storedKeysUnder(GAME) : [];
  const texts = new Map(names.map((name) => [name, readStored(GAME + name)]));
  const id = calls++;
  const { status, answer, written } = await new Promise((done) => {
    waiting.set(id, done);
    worker?.postMessage({ id, call, bytes, texts: JSON.stringify(Object.fromEntries(texts)) }, [bytes]);
  });
  for (const [name, text] of Object.entries(written ?? {})) {
    if (readStored(GAME + name) !== (texts.get(name) ?? null)) return { status: 409 }; // Another tab got there first.
    if (!store(GAME + name, text)) return { status: 507 };
    if (!texts.has(name)) navigator.storage?.persist?.();
  }
  return { status, answer };
}

export const deleteGame = (name) => removeStored(GAME + name);

/** Have the browser keep the whole site, for use with no network. */
export const install = () => navigator.serviceWorker?.register("offline.js").catch(() => {});
