// Sending calls over HTTP to the `kbscore edit` that served the page.

const TIMEOUT_MS = 8000;
const SLOW_TIMEOUT_MS = 80_000;
const SLOW_CALLS = ["scan", "games", "import", "find-turns"];

export async function send(call, message) {
  const controller = new AbortController();
  const timer = setTimeout(() => controller.abort(), SLOW_CALLS.includes(call) ? SLOW_TIMEOUT_MS : TIMEOUT_MS);
  try {
    const response = await fetch(`api/${call}`, { method: "POST", body: message, signal: controller.signal });
    const isJson = response.headers.get("Content-Type") === "application/json";
    return { status: response.status, answer: isJson ? await response.json() : null };
  } catch {
    return { status: 0, answer: null };
  } finally {
    clearTimeout(timer);
  }
}
