// Sending calls over HTTP to the `kbscore edit` that served the page.

import type { Calls } from "./calls";
import { Status } from "./errors";
import type { Reply } from "./messages";

const TIMEOUT_MS = 8000;
const SLOW_TIMEOUT_MS = 120_000;
const SLOW_CALLS: (keyof Calls)[] = [
  "scan",
  "scan_table_now",
  "start_watching",
  "watch_frame",
  "watched",
  "list_games",
  "import_game",
  "find_turns",
  "reorder",
  "add_player",
  "remove_player",
];

export async function sendToServer(call: keyof Calls, message: Blob, signal?: AbortSignal): Promise<Reply> {
  const controller = new AbortController();
  const timer = setTimeout(() => controller.abort(), SLOW_CALLS.includes(call) ? SLOW_TIMEOUT_MS : TIMEOUT_MS);
  signal?.addEventListener("abort", () => controller.abort());
  try {
    const response = await fetch(`api/${call}`, { method: "POST", body: message, signal: controller.signal });
    const isJson = response.headers.get("Content-Type") === "application/json";
    return { status: response.status, answer: isJson ? await response.json() : undefined };
  } catch {
    return { status: Status.NO_ANSWER };
  } finally {
    clearTimeout(timer);
  }
}
