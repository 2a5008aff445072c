// Sending calls to the engine in a worker. The games are kept in the browser's storage.

import { byId } from "../lib/dom.js";
import { readStored, removeStored, store, storedKeysUnder } from "../lib/storage.js";

const GAME_PREFIX = "game:";
const CALLS_THAT_READ_GAMES = ["games", "new", "import", "load", "revision", "save", "export", "link"];

/** @type {Worker | undefined} */
let worker;
const waiting = new Map(); // For each unanswered call, the function that receives its reply.
let nextId = 0;

function startWorker() {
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
  worker ??= startWorker();
  const bytes = await message.arrayBuffer();
  const names = CALLS_THAT_READ_GAMES.includes(call) ? storedKeysUnder(GAME_PREFIX) : [];
  const texts = new Map(names.map((name) => [name, readStored(GAME_PREFIX + name)]));
  const id = nextId++;
  const { status, answer, written } = await new Promise((done) => {
    waiting.set(id, done);
    worker?.postMessage({ id, call, bytes, texts: JSON.stringify(Object.fromEntries(texts)) }, [bytes]);
  });
  for (const [name, text] of Object.entries(written ?? {})) {
    const anotherTabWasFirst = readStored(GAME_PREFIX + name) !== (texts.get(name) ?? null);
    if (anotherTabWasFirst) return { status: 409 };
    if (!store(GAME_PREFIX + name, text)) return { status: 507 };
    if (!texts.has(name)) navigator.storage?.persist?.();
  }
  return { status, answer };
}

export const deleteGame = (name) => removeStored(GAME_PREFIX + name);
